"""Programs that prompt, take arguments, use files or import packages."""

import pytest

from grader import KataError, MachineError, grade
from grader.cli import main
from grader.judge.dialogue import lacking, without_prompts
from grader.load.kata.cases import Expected
from grader.load.kata.kata import Comparison, load_kata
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
    ],
)
def test_only_text_that_a_read_follows_is_forgiven(said, right):
    output = without_prompts([text.encode() for text in said], b"1\n2\n", Comparison())
    assert (output == b"1\n2\n") == right


@pytest.mark.parametrize(
    ("output", "found"),
    [
        *((text, True) for text in ("ok 23", "ok: $23.", "ok\n1-23", "(ok)23,")),
        *((text, False) for text in ("23 ok", "okay 23", "ok 123", "ok -23", "ok 23.5", "ok 1.23")),
    ],
)
def test_contains_finds_whole_words_and_numbers_in_order(output, found):
    expected = Expected.of("")._replace(contains=("ok", "23"))
    assert (not lacking(expected, [output.encode()], Comparison())) == found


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
    assert "“AGAIN”, and capital letters count" in lacking(expected, [b"AGAIN"], Comparison())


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


def test_a_listed_package_can_be_imported_and_a_missing_one_is_no_mark():
    cases = "cases: [{name: a, call: f(), returns: [1]}, {name: b, input: '', output: '[1]'}]"
    source = program("import yaml\nf = lambda: yaml.safe_load('[1]')\nprint(f())")
    assert grade(make_kata({"cases.yaml": cases}), source).score == 0
    assert (
        grade(make_kata({"cases.yaml": cases, "kata.yaml": "packages: yaml"}), source).score == 100
    )
    with pytest.raises(MachineError, match="pip install no-such-package"):
        grade(make_kata({"kata.yaml": "packages: no-such-package"}), source)
