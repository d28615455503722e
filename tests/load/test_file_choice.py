"""In a kata of calls or tests, the file that defines what they use is graded."""

import pytest

from grader import SubmissionError
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.load.starters import starter_files
from grader.load.submission import load_submission
from tests.support import make_kata, write

CALLS = {"cases.yaml": "cases: [{name: a, call: 'add_up([half(2)])', returns: 1}]"}
ONE_CALL = {"cases.yaml": "cases: [{name: a, call: 'add_up([1])', returns: 1}]"}
TESTS = "from lab import add_up\ndef test_a(): assert add_up([1]) == 1\n"
ADD, HALF = "def add_up(xs): return sum(xs)\n", "def half(n): return n // 2\n"
JS = "function addUp(xs) {}\nconst half = (n) => n;\n"
C = "int add_up(int *xs, int n) { return step(n); }\nint half(int n) { return n; }\n"
C_MAIN = "int main(void) { return 0; }\n"
JAVA = "static int addUp(int[] xs) { return Util.f(); } static int half(int n) { return n; }"
JAVA_MAIN = "public static void main(String[] a) { Lab.half(1); }"


def chosen(files, kata=CALLS):
    source = load_submission(write("work", files), load_kata(make_kata(kata)))
    return " ".join([source.main, *sorted(source.files.keys() - {source.main})])


@pytest.mark.parametrize(
    ("expected", "files"),
    [
        ("lab.py", {"lab.py": ADD + HALF, "main.py": "import lab\nhalf = lab.half(input())"}),
        ("lab.py", {"lab.py": ADD + HALF, "test_lab.py": TESTS + HALF, "ex2.py": "input()"}),
        ("lab.py", {"lab.py": ADD + HALF, "ex2.py": HALF + "input()", "page.js": "alert(1)"}),
        ("lab.py", {"lab.py": ADD + HALF, "lab (1).py": ADD + HALF}),
        ("lab.py", {"lab.py": ADD + HALF, "old.py": HALF + ADD, "main.py": "import lab"}),
        ("test_scores.py", {"test_scores.py": ADD + HALF, "ex2.py": "input()"}),
        ("lab.py", {"lab.py": f"class Solution:\n  {ADD}", "ex2.py": f"class A:\n  {ADD}input()"}),
        (
            "m.py a.py b.py",
            {"a.py": ADD, "b.py": HALF, "m.py": "from a import add_up\nfrom b import *"},
        ),
        ("lab.js", {"lab.js": JS, "main.js": "const { half } = require('./lab'); process.stdin"}),
        ("lab.ts", {"lab.ts": JS, "lab.spec.ts": "import './lab'", "ex2.ts": "process.stdin"}),
        (
            "lab.c step.c",
            {
                "lab.c": C + C_MAIN,
                "ex2.c": C_MAIN,
                "ex3.c": "int f() { ",
                "step.c": "int step() {}",
            },
        ),
        ("lab.c", {"lab.c": C, "main.c": "int half(int);\n" + C_MAIN, "ex2.c": C_MAIN}),
        (
            "lab.c n.c",
            {"lab.c": "extern int k;\n" + C, "n.c": "int k = 1;", "x.c": "int n;" + C_MAIN},
        ),
        (
            "lab.cpp op.cpp p.h",
            {
                "lab.cpp": '#include "p.h"\n' + C,
                "op.cpp": '#include "p.h"\nint g() {}\nbool operator<(P a, P b) {}',
                "main.cpp": '#include "p.h"\n' + C_MAIN,
                "p.h": "struct P {};",
            },
        ),
        ("m.cpp lab.h", {"lab.h": C, "m.cpp": '#include "lab.h"\n' + C_MAIN, "ex2.cpp": C_MAIN}),
        (
            "Lab.java Util.java",
            {
                "Lab.java": f"class Lab {{ {JAVA} }}",
                "Util.java": f"class Util {{ {JAVA_MAIN} }}",
                "Main.java": f"class Main {{ {JAVA_MAIN} }}",
                "LabTest.java": "class LabTest { @Test void half() {} }",
                "Ex2.java": "class Ex2 { int half() { oops } }",
            },
        ),
        (
            "Lab.cs More.cs Usings.cs",
            {
                "Lab.cs": f"class Lab {{ {JAVA.replace('Util.f', 'xs.F')} }}",
                "More.cs": "static class More { static int F(this int[] xs) => 1; }",
                "Usings.cs": "global using System.Text;",
                "Program.cs": "Console.WriteLine(Lab.half(1));",
                "Ex2.cs": "class Ex2 { static void Main() {} }",
            },
        ),
    ],
)
def test_the_file_that_defines_the_functions_is_graded(expected, files):
    assert chosen(files) == expected


@pytest.mark.parametrize("name", ["add-up.js", "lab.js"])
@pytest.mark.parametrize("code", ["export default (xs) => 1;", "module.exports = function () {};"])
def test_a_default_export_is_a_definition(name, code):
    main = f"const addUp = require('./{name}')(process.stdin);"
    assert chosen({name: code, "main.js": main, "ex2.js": "process.stdin"}, ONE_CALL) == name


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": ADD + HALF + "input()", "b.py": HALF + ADD},
        {"a.py": ADD, "b.py": HALF, "main.py": "import a, b\na.add_up(b.half(input()))"},
        {"a.py": ADD + HALF, "b.js": JS},
        {"a.c": C + C_MAIN, "b.c": C.replace("n;", "1;")},
        {"A.java": f"class A {{ {JAVA} }}", "B.java": f"class B {{ {JAVA} }}"},
    ],
)
def test_doubt_gives_no_mark(files):
    with pytest.raises(SubmissionError) as raised:
        chosen(files)
    assert all(name in str(raised.value) for name in list(files)[:2])


def test_an_untouched_starter_is_no_rival():
    starter = starter_files(load_kata(make_kata(CALLS)), "python")
    assert chosen({**starter, "mine.py": ADD}) == "mine.py"


@pytest.mark.parametrize("name", ["lab.py", "mine.py"])
def test_a_kata_of_tests_takes_the_module_and_not_its_users(name):
    kata = {"kata.yaml": "tests: test_lab.py", "test_lab.py": TESTS, "cases.yaml": "cases: []"}
    files = {name: ADD, "test_lab.py": TESTS, "main.py": f"import {name[:-3]}\ninput()"}
    assert chosen(files, kata) == name


def test_a_solution_s_folder_is_read_in_the_same_way():
    solution = {"worked/lab.py": ADD, "worked/main.py": "import lab\ninput()"}
    kata = load_kata(make_kata({**ONE_CALL, **solution, "kata.yaml": "solution: worked"}))
    with open_judge(kata, "off") as judge:
        assert judge.load(kata.solution).main == "lab.py"


def test_a_further_module_that_the_tests_import_is_kept():
    tests = f"{TESTS}def test_b():\n    from shop import buy\n"
    kata = {"kata.yaml": "tests: t.py\nmodule: lab", "t.py": tests, "cases.yaml": "cases: []"}
    assert chosen({"lab.py": ADD, "shop.py": "import lab"}, kata) == "lab.py shop.py"
