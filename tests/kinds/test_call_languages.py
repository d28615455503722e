"""One file of calls grades every language that has a harness."""

import shutil

import pytest

from grader import KataError, grade
from grader.cli import main
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.kinds.calls.starters import starter_from_signatures
from grader.load.submission import load_submission
from tests.support import PROGRAMS, make_kata, needs_language, program, write

FOLDER = PROGRAMS / "calls"
RIGHT = {
    "javascript": "main.js",
    "typescript": "main.ts",
    "java": "Homework.java",
    "csharp": "Homework.cs",
    "cpp": "main.cpp",
    "c": "main.c",
}
QUICK = ("javascript", "c")
LANGUAGES = [pytest.param(n, marks=() if n in QUICK else pytest.mark.slow) for n in RIGHT]
FAULTS = """\
cases:
  - {name: missing, call: "top_k([1], 1)", returns: [1]}
  - {name: arguments, call: "add(1, 2)", returns: 3}
  - {name: crash, call: "crash(0)", returns: 1}
  - {name: prints, call: "show([5])", returns: 5}
  - {name: right, call: "half(1)", returns: 0.5}
"""
# Each has a near miss, too few parameters, a crash on its third line, and a print for a return.
FAULTY = {
    "javascript": """\
        export function topKay(xs, k) { return xs; }
        function add(a) { return a; }
        function crash(n) { return null.length; }
        function show(xs) { console.log(xs[0]); xs[0] = 0; }
        const half = (n) => n / 2;""",
    "java": """\
        class A { static int[] topKay(int[] xs, int k) { return xs; }
        static int add(String a, int b) { return b; }
        static int crash(int n) { return 1 / n; }
        static void show(int[] xs) { System.out.println(xs[0]); xs[0] = 0; }
        static float half(int n) { return n / 2f; } }""",
    "csharp": """\
        class A { static int[] TopKay(int[] xs, int k) => xs;
        static int Add(string a, int b) => b;
        static int Crash(int n) { try { return 1 / n; } catch (IOException) { return 0; } }
        static void Show(int[] xs) { Console.WriteLine(xs[0]); xs[0] = 0; }
        static double Half(int n) => n / 2.0; static async Task Main() {} }""",
    "cpp": """\
        int puts_(const char *) asm("puts"); int topKay(int k) { return k; }
        int add(int &&a, int b) { return b; }
        int crash(int n) { return *(volatile int *) (long) n; }
        void show(int *xs, int n) { puts_("5"); xs[0] = 0; }
        double half(int n) { return n / 2.0; }""",
    "c": """\
        int puts(const char *); int top_kay(int k) { return k; }
        int add(int a(void), int b) { return b; }
        int crash(int n) { return *(volatile int *) (long) n; }
        void show(int *xs, int n) { puts("5"); xs[0] = 0; }
        double half(int n) { return n / 2.0; }""",
}
FAULTY["typescript"] = FAULTY["javascript"].replace("null.length", "n.a.b")


def calls_for(language):
    needs_language(language)
    folder = make_kata()
    for name in ["cases.yaml"] if language == "c" else ["cases.yaml", "cases.objects.yaml"]:
        shutil.copy(FOLDER / name, folder)
    return folder


def outcomes(folder, path):
    kata = load_kata(folder)
    with open_judge(kata, "auto") as judge, judge.start(load_submission(path, kata)) as built:
        return judge.outcomes(built, kata.cases)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_a_right_program_passes_in_its_languages_own_ways(language):
    path = program((FOLDER / RIGHT[language]).read_bytes(), RIGHT[language])
    found = outcomes(calls_for(language), path)
    assert [(each.case.name, each.output, each.error) for each in found if each.failed] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_fault_is_told_plainly_and_fails_only_its_case(language):
    needs_language(language)
    path = program(FAULTY[language], RIGHT[language])
    missing, arguments, crash, prints, right = outcomes(make_kata({"cases.yaml": FAULTS}), path)
    assert "has no function" in missing.error and "ay`: check the spelling" in missing.error
    assert "does not take the arguments" in arguments.error and "argument2" in arguments.error
    assert crash.verdict == "runtime-error" and "calls" not in crash.error.lower()
    assert f"{RIGHT[language]}:3" in crash.error.replace("line ", "")
    assert (prints.output, prints.reply.printed, prints.reply.changed) == ("None", "5\n", True)
    assert right.verdict == "passed"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_starter_takes_every_call_and_fails(language):
    kata = load_kata(calls_for(language))
    work = write("work", starter_from_signatures(kata, kata.languages.by_id[language]))
    found = outcomes(kata.folder, work)
    assert [each.error for each in found if each.reply.problem] == []
    assert sum(each.failed for each in found) >= len(found) - 1


def test_a_compile_error_is_the_students_own():
    result = grade(calls_for("c"), program("int main(void) { return oops; }", "a.c"))
    assert result.verdict == "compile-error" and "oops" in result.compiler_output
    assert "kata" not in result.compiler_output and "calls" not in result.compiler_output


@pytest.mark.parametrize("way", ["process.stdout.write(text)", "fs.writeFileSync(1, text)"])
def test_a_long_answer_follows_what_javascript_prints(way):
    needs_language("javascript")
    folder = make_kata({"cases.yaml": f"cases: [{{name: a, call: f(), returns: {'b' * 1500000}}}]"})
    source = f"""const fs = require("fs"), text = "a".repeat(1500000);
        function f() {{ {way}; return "b".repeat(1500000); }}"""
    [outcome] = outcomes(folder, program(source, "a.js"))
    assert outcome.verdict == "passed" and set(outcome.reply.printed) == {"a"}


@pytest.mark.slow
@pytest.mark.parametrize("runner", ["linux", "portable"])
def test_csharp_shares_the_standard_streams_with_its_harness(runner, monkeypatch):
    needs_language("csharp")
    monkeypatch.setenv("KATA_RUNNER", runner)
    cases = """cases:
      - {name: reads, call: greet('é'), input: Ann, output: Hello, returns: é Ann}
      - {name: buffers, call: buffered(), output: kept, returns: 1}
      - {name: threads, call: "twice(-1234567890123)", returns: -2469135780246}
      - {name: local, call: "main(999999999, 1000000000)", returns: 1999999999}"""
    source = """Console.WriteLine("never");
        static int Main(int a, int b) => a + b;
        string Greet(string word) {
          Console.WriteLine("Hello");
          return word + " " + Console.ReadLine();
        }
        class Work {
          static long Twice(long n) => Task.Run(() => 2 * n).Result;
          static int Buffered() {
            Console.SetOut(new StreamWriter(Console.OpenStandardOutput()));
            Console.WriteLine("kept");
            return 1;
          } }"""
    result = grade(make_kata({"cases.yaml": cases}), program(source, "a.cs"))
    assert [case.verdict for case in result.cases] == ["passed"] * 4


def test_an_exception_may_be_named_for_a_language():
    needs_language("javascript")
    cases = "cases: [{name: a, call: f(), raises: {python: TypeError, javascript: RangeError}}]"
    folder = make_kata({"cases.yaml": cases})
    sources = [f"function f() {{ throw new {name}(); }}" for name in ("RangeError", "TypeError")]
    assert [grade(folder, program(source, "a.js")).score for source in sources] == [100, 0]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("call: 'f()', raises: E", "an exception"),
        ("call: 'f()', returns: [[1]]", "a list inside a list"),
        ("call: 'len(f())', returns: 1", "only Python can run"),
    ],
)
def test_what_a_language_cannot_take_is_the_katas_fault(entry, words, capsys):
    folder = make_kata({"cases.yaml": f"cases:\n  - {{name: a, {entry}}}"})
    with pytest.raises(KataError, match=f"cases.yaml:2: case `a`: C cannot take .*{words}"):
        grade(folder, program("int f(void) { return 1; }", "a.c"))
    assert main(["check", str(folder)]) == 0 and "C cannot take" in capsys.readouterr().out
    write(folder, {"kata.yaml": "languages: [python, c]"})
    assert main(["check", str(folder)]) == 1
