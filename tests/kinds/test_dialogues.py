"""Programs that prompt, take arguments, use files or import packages."""

import pytest

from grader import KataError, MachineError, grade
from grader.cli import main
from grader.judge.compare import first_difference
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.kinds.prompts import missing_text, shapes_in, without_prompts
from grader.load.kata.cases import Expected
from grader.load.kata.kata import Comparison
from tests.support import make_kata, needs_language, program

TIP = {
    "kata.yaml": "prompts: ignore",
    "cases.yaml": r"""
        cases:
          - {name: plain, input: "20\n3", output: "Total: 23"}
          - {name: again, input: "-1\n20\n3", output: "Not positive\nTotal: 23"}
          - {name: phrases, input: "0\n20\n3", contains: [positive, "23"]}
        """,
}
ASKS = """\
def ask(text):
    {}
while (bill := int(ask("Bill?"))) <= 0:
    print("Not positive")
print("Total:", bill + int(ask("Tip")))
"""
OTHERS = {
    "c": (
        "a.c",
        r"""#include <stdio.h>
        int main(void) { int bill, tip;
          while (printf("Bill: "), scanf("%d", &bill), bill <= 0) puts("Not positive");
          printf("Tip: "); scanf("%d", &tip); printf("Total: %d\n", bill + tip); }""",
    ),
    "cpp": (
        "a.cpp",
        r"""#include <iostream>
        int main() { int bill, tip;
          while (std::cout << "Bill\n", std::cin >> bill, bill <= 0) std::cout << "Not positive\n";
          std::cout << "Tip: "; std::cin >> tip; std::cout << "Total: " << bill + tip; }""",
    ),
    "java": (
        "A.java",
        """class A { public static void main(String[] a) {
          var in = new java.util.Scanner(System.in);
          int bill;
          while (true) { System.out.print("Bill: "); if ((bill = in.nextInt()) > 0) break;
            System.out.println("Not positive"); }
          System.out.println("Tip"); System.out.println("Total: " + (bill + in.nextInt())); } }""",
    ),
    "javascript": (
        "a.js",
        """const rl = require("readline").createInterface(process.stdin, process.stdout);
        const ask = (text) => new Promise((done) => rl.question(text, (line) => done(+line)));
        (async () => { let bill;
          while ((bill = await ask("Bill: ")) <= 0) console.log("Not positive");
          console.log("Total:", bill + (await ask("Tip: "))); rl.close(); })();""",
    ),
    "csharp": (
        "a.cs",
        """int Ask(string text) { Console.Write(text); return int.Parse(Console.ReadLine()); }
        int bill; while ((bill = Ask("Bill: ")) <= 0) Console.WriteLine("Not positive");
        Console.WriteLine("Total: " + (bill + Ask("Tip: ")));""",
    ),
}
REPORT = """\
cases:
  - name: report
    args: [in/a b.csv, out.txt]
    files: {in/a b.csv: "1\\n2\\n"}
    writes: {out.txt: "total 3"}
  - {name: usage, args: [], exit_status: 2}
"""
START = "import os, sys\nif len(sys.argv) < 3:\n    sys.exit(2)\nprint('working')\n"
WRITES = START + "print('total', sum(map(int, open(sys.argv[1]))), file=open(sys.argv[2], 'w'))"


@pytest.mark.parametrize(
    "asking", ["return input()", "return input(text)", "print('Hi!\\n' + text); return input()"]
)
def test_any_way_of_asking_gets_the_same_mark(asking):
    assert grade(make_kata(TIP), program(ASKS.format(asking))).score == 100


@pytest.mark.parametrize(
    "language", [pytest.param(n, marks=() if n == "c" else pytest.mark.slow) for n in OTHERS]
)
def test_prompts_are_ignored_in_other_languages(language):
    needs_language(language)
    name, source = OTHERS[language]
    assert grade(make_kata(TIP), program(source, name)).score == 100


def test_a_failure_is_shown_as_the_conversation():
    source = ASKS.format("return input(text + ' ')").replace("Not positive", "No")
    example = grade(make_kata(TIP), program(source)).counterexample
    assert example.conversation.endswith("\nNo\nBill? 20\nTip 3\nTotal: 23\n")


@pytest.mark.parametrize(
    ("said", "right"),
    [
        (["A? ", "1\nB? ", "2\n"], True),
        (["1\n", "1\n2\n"], True),  # A prompt that looks like an answer.
        (["1\n2\nAgain? ", ""], True),
        (["Hello:\n1\nB? ", "2\n"], False),  # No read follows the greeting directly.
        (["A? ", "1\n2\nBye\n"], False),
        (["2\n", "1\n"], False),
        (["A? ", "2\n"], False),
        (["A? ", "1\n1\nB? ", "2\n"], False),  # An answer is no prompt,
        (["A? ", "1\n-7.5\nB? ", "2\n"], False),  # nor is one with another number,
        (["A? ", "1\nNone\nB? ", "2\n"], False),  # nor is another case's.
        (["A? ", "1\n7", "2\n"], False),
        (["A? ", "1\nYou typed 7\nB? ", "2\n"], True),
        (["Pick\n1\n2\n", "1\nPick\n1\n2\n", "2\nPick\n1\n2\n", ""], True),  # A menu.
        (["1\n2\n3\n", ""], False),
        (["A? ", "\n1\nB? ", "\n2\n"], True),  # Each line break ends a prompt's line.
        (["A? ", "1\nB\n", "\n2\n"], False),
        (["A? ", "1\nB? ", "\n\n2\n"], False),
        (["\ufeff1\nB? ", "2\n"], True),
    ],
)
def test_only_text_that_a_read_follows_is_forgiven(said, right):
    assert passes(said, "1\n2\n", Comparison()) == right


def passes(said, expected, how):
    answers = shapes_in([expected.encode(), b"none"])
    output = without_prompts([text.encode() for text in said], expected.encode(), how, answers)
    return not first_difference(expected.encode(), output, how)


@pytest.mark.parametrize(
    ("said", "expected", "how", "right"),
    [
        (["? ", "a\n? ", "\nb\n"], "a\n\nb", Comparison(), True),
        (["? ", "a\n\n? ", "\nb\n"], "a\n\nb", Comparison(), True),
        (["Hi\n? ", "a\n? ", "b\n"], "Hi\na\nb", Comparison(), True),
        (["? ", "a Next? ", "b\n"], "a b", Comparison("tokens"), True),
        (["? ", "a\nb\n? ", "b\n"], "a b", Comparison("tokens"), False),
        (["? ", "c\n? ", "a\nMore\n", "b\n"], "a\nb\nc", Comparison(any_order=True), True),
        (["? ", "c\n? ", "a\nc\n", "b\n"], "a\nb\nc", Comparison(any_order=True), False),
    ],
)
def test_prompts_go_with_every_comparison(said, expected, how, right):
    assert passes(said, expected, how) == right


@pytest.mark.parametrize(
    ("said", "wanted", "found"),
    [
        (["From 1 to 10: ", "15\n"], ("10",), False),
        (["From 1 to 10\n", "15\n"], ("10",), False),
        (["A: ", "B, up to 10: ", "15\n"], ("10",), False),
        (["Even or odd\nN: ", "even\nEven or odd\nN: ", ""], ("odd",), False),
        (["From 1 to 10: ", "10\n"], ("10",), True),
        (["Welcome\n", "10\nAgain? ", ""], ("Welcome", "10"), True),
        (["N: ", "Too low. Guess again: ", "Yes\n"], ("low", "Yes"), True),
        (["From 1 to 10\n", "15\n"], r"\b10\b", False),
        (["From 1 to 10: ", "10\n"], r"^10$", True),
    ],
)
def test_a_phrase_is_not_found_in_an_ignored_prompt(said, wanted, found):
    expected = Expected.of("")._replace(
        **{"matches" if isinstance(wanted, str) else "contains": wanted}
    )
    assert (
        not missing_text(expected, [text.encode() for text in said], Comparison(), True)
    ) == found


AREA = r"""
    cases:
      - {name: a, input: "4\n5", output: "Area: 20"}
      - {name: b, input: "0\n1", output: no area}
    """
ANSWER = "n = int(input()) * int(input())\nprint(f'Area: {n}' if n else 'no area')\n"


@pytest.mark.parametrize("prompts", ["compare", "ignore"])
@pytest.mark.parametrize(
    ("ending", "right"),
    [
        ("input()", True),
        ("input('\\nPress Enter to exit')", True),
        ("print('Press Enter'); import sys; sys.stdin.read(1)", True),
        ("print('Press Enter')", False),
        ("print('no area'); input()", False),
        ("input(); print('more')", False),
        ("int(input())", False),
        ("while True: input()", False),
    ],
)
def test_a_program_may_wait_for_a_key_and_no_more(prompts, ending, right):
    folder = make_kata({"cases.yaml": AREA, "kata.yaml": f"prompts: {prompts}"})
    kata = load_kata(folder)
    path = program(ANSWER + ending)
    with open_judge(kata, "auto", 1) as judge, judge.start(judge.load(path)) as built:
        assert [each.failed for each in judge.outcomes(built, kata.cases)] == [not right] * 2


PAUSES = {
    "a.c": r"""#include <stdio.h>
        int main(void) { int a, b; scanf("%d%d", &a, &b); getchar();
          a ? printf("Area: %d\n", a * b) : puts("no area");
          printf("Press Enter..."); while (getchar() != '\n'); }""",
    "a.cpp": r"""#include <iostream>
        int main() { int a, b; std::cin >> a >> b;
          if (a) std::cout << "Area: " << a * b << "\n"; else std::cout << "no area\n";
          system("pause"); std::cout << "Press a key\n"; std::cin.ignore(); std::cin.get(); }""",
    "A.java": """class A { public static void main(String[] x) {
          var in = new java.util.Scanner(System.in);
          int n = in.nextInt() * in.nextInt(); in.nextLine();
          System.out.println(n > 0 ? "Area: " + n : "no area");
          System.out.println("Press Enter to exit"); in.nextLine(); } }""",
    "a.js": """const rl = require("readline").createInterface(process.stdin, process.stdout);
        rl.once("line", (a) => rl.once("line", (b) => {
          console.log(a * b ? "Area: " + a * b : "no area");
          rl.question("Press Enter", () => rl.close()); }));""",
}


@pytest.mark.slow
@pytest.mark.parametrize("prompts", ["compare", "ignore"])
@pytest.mark.parametrize(("language", "name"), list(zip(OTHERS, PAUSES, strict=False)))
def test_other_languages_may_wait_for_a_key(prompts, language, name):
    needs_language(language)
    folder = make_kata({"cases.yaml": AREA, "kata.yaml": f"prompts: {prompts}"})
    assert grade(folder, program(PAUSES[name], name)).score == 100


@pytest.mark.slow
@pytest.mark.parametrize(("wait", "score"), [("fflush(stdout); getchar();", 100), ("", 0)])
def test_a_wait_that_takes_the_leftover_line_break_is_still_a_pause(wait, score):
    needs_language("c")
    source = f"""#include <stdio.h>
        int main() {{ int n; scanf("%d", &n); printf("%d\\n", 2 * n);
          printf("Press any key to exit\\n"); {wait} return 0; }}"""
    assert grade(make_kata(), program(source, "main.c")).score == score


def test_a_pause_follows_a_large_input_and_hides_no_wrong_answer():
    cases = "cases: [{name: a, input_file: in, output: 50000}, {name: b, input: 0, output: 1}]"
    folder = make_kata({"cases.yaml": cases, "in": "50000\n" + "1\n" * 50000})
    source = program("print(sum(int(input()) for _ in range(int(input()))))\ninput('Bye')")
    result = grade(folder, source)
    assert [case.verdict for case in result.cases] == ["passed", "wrong-answer"]
    assert result.counterexample.actual == "0\n"


def test_a_byte_order_mark_in_the_output_or_a_file_costs_nothing():
    cases = "cases: [{name: a, input: 1, output: é, writes: {a: é, b: é}}]"
    source = """\
        print("\\ufeffé")
        for name, encoding in ("a", "utf-8-sig"), ("b", "utf-16"):
            with open(name, "w", encoding=encoding) as file:
                file.write("é")
        """
    assert grade(make_kata({"cases.yaml": cases}), program(source)).score == 100


@pytest.mark.parametrize(
    ("output", "found"),
    [
        *((text, True) for text in ("ok 23", "ok: $23.", "ok\n1-23", "(ok)23,")),
        *((text, False) for text in ("23 ok", "okay 23", "ok 123", "ok -23", "ok 23.5", "ok 1.23")),
    ],
)
def test_contains_finds_whole_words_and_numbers_in_order(output, found):
    expected = Expected.of("")._replace(contains=("ok", "23"))
    assert (not missing_text(expected, [output.encode()], Comparison())) == found


def test_matches_searches_all_that_is_printed():
    folder = make_kata({"cases.yaml": r"cases: [{name: a, input: 1, matches: 'n\? \d{2}$'}]"})
    scores = [grade(folder, program(f"input('n? '); print({n})")).score for n in (10, 1)]
    assert scores == [100, 0]


def test_a_solution_that_supplies_answers_must_not_prompt():
    files = {"cases.yaml": 'cases: [{name: a, input: "2\\n3"}]', "kata.yaml": "prompts: ignore"}
    with pytest.raises(KataError, match="the solution prompts"):
        grade(make_kata({**files, "solution.py": ASKS.format("return input(text)")}), program(""))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (START, "should write the file out.txt"),
        (START + "os.mkdir('out.txt')", "a folder"),
        (START + "open('t', 'w').write('total 3'); os.symlink('t', 'out.txt')", "a link"),
        (WRITES.replace("sum", "max"), "wrong text to out.txt"),
        (WRITES.replace("exit(2)", "exit()"), "wrong exit status"),
    ],
)
def test_a_wrong_file_or_status_is_a_wrong_answer(source, words):
    result = grade(make_kata({"cases.yaml": REPORT}), program(source))
    assert (result.score, result.verdict) == (50, "wrong-answer")
    assert words in result.counterexample.error


def test_a_crash_is_not_the_exit_status_that_was_asked_for():
    folder = make_kata({"cases.yaml": "cases: [{name: a, args: [gone], exit_status: 1}]"})
    verdicts = [grade(folder, program(text)).verdict for text in ("exit('no')", "open('gone')")]
    assert verdicts == ["passed", "runtime-error"]


def test_a_phrase_in_other_capitals_is_told_so():
    expected = Expected.of("")._replace(contains=("again",))
    assert "“AGAIN”, and capital letters count" in missing_text(expected, [b"AGAIN"], Comparison())


def test_a_written_file_is_bounded_like_output():
    source = program(START + "open('out.txt', 'w').write('x' * 5_000_000)")
    assert grade(make_kata({"cases.yaml": REPORT}), source).verdict == "output-limit"


@pytest.mark.parametrize("name", ["../a", "/tmp/a", "a/../../b", "C:a", "a\\b", "."])
@pytest.mark.parametrize("key", ["files", "writes"])
def test_a_name_cannot_leave_the_working_folder(key, name):
    cases = f"cases:\n  - name: a\n    output: 1\n    {key}: {{'{name}': x}}"
    with pytest.raises(KataError, match=r"cases.yaml:4: .* inside the working folder"):
        load_kata(make_kata({"cases.yaml": cases}))


@pytest.mark.parametrize(
    ("files", "source"), [(TIP, ASKS.format("return input()")), ({"cases.yaml": REPORT}, WRITES)]
)
def test_a_handout_keeps_every_part_of_a_case(files, source):
    folder = make_kata({**files, "solution.py": source})
    assert main(["check", str(folder)]) == main(["handout", "course", str(folder)]) == 0
    full, public = (load_kata(each).cases for each in (folder, "course/katas/double"))
    assert [case.identity for case in public] == [case.identity for case in full]


@pytest.mark.slow
def test_a_listed_package_can_be_imported_and_a_missing_one_is_no_mark():
    cases = "cases: [{name: a, call: f(), returns: [1]}, {name: b, input: '', output: '[1]'}]"
    source = program("import yaml\nf = lambda: yaml.safe_load('[1]')\nprint(f())")
    assert grade(make_kata({"cases.yaml": cases}), source).score == 0
    assert (
        grade(make_kata({"cases.yaml": cases, "kata.yaml": "packages: yaml"}), source).score == 100
    )
    with pytest.raises(MachineError, match="pip install no-such-package"):
        grade(make_kata({"kata.yaml": "packages: no-such-package"}), source)
