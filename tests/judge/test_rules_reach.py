"""Rules read the code that the cases can run."""

import cProfile

import pytest

from grader.judge.rules import broken_rules
from grader.kinds import load_kata
from grader.load.kata.formats import Rules
from grader.load.submission import Submission
from tests.support import make_kata

CALLS = {"cases.yaml": "cases: [{name: a, call: 'put_in_order([2, 1])', returns: [1, 2]}]"}
PY = "def put_in_order(xs: list[int]): return [x for x in xs]\n"
PY_USING = "def put_in_order(xs): return {}\n".format
GUARD = "if __name__ == '__main__':\n  "
JS = "function putInOrder(xs) { return xs; }\n"
JS_USING = "function putInOrder(xs) {{ return {}; }}\n".format
JAVA = "class A {{ static int putInOrder(int[] x) {{ return {}; }} {} }}\n".format
SHARP = "class A {{ static int PutInOrder(int[] x) {{ return {}; }} {} }}\n".format
C = "int put_in_order(int *x) {{ return {}; }}\n".format

# Each has the word `banned`, in the main file or in `other`.
UNREACHED = [
    ("python", PY + GUARD + "print(put_in_order(x) == banned(x))"),
    ("python", "K = 3\n" + PY_USING("K") + "def main(): put_in_order(banned)\n" + GUARD + "main()"),
    ("python", PY + "x = list(map(int, input()))\nassert put_in_order(x) == banned(x)"),
    ("python", PY + GUARD + "def check(): banned(put_in_order([]))\n  check()"),
    ("python", PY + "def check():\n  xs = banned(put_in_order([]))\ncheck()"),
    ("python", PY + "@pytest.mark.parametrize('x', banned())\ndef test(x): banned()"),
    ("python", PY + "class T(unittest.TestCase):\n  def test(self): banned()"),
    ("python", PY + "class Old:\n  def __init__(self): banned()"),
    ("python", PY + "from m import banned\n" + GUARD + "banned()"),
    ("python", "def put_in_order(xs):\n  if False: banned()\n  return xs\n  banned()"),
    ("python", PY, "def put_in_order(xs): banned()\nbanned()"),
    ("python", "from other import a, b\n" + PY_USING("a()"), "def a(): 1\ndef b(): banned()"),
    ("javascript", JS + "console.log(putInOrder([2]), [2].banned());"),
    ("javascript", JS + "const check = () => banned();\nmodule.exports = { putInOrder, check };"),
    ("javascript", JS + "function f() { banned(); }\nexports.f = f; exports.g = () => banned();"),
    (
        "javascript",
        "const K = 1;" + JS_USING("K") + "if (require.main === module) putInOrder(banned)",
    ),
    ("typescript", JS + "export function check(): void { banned(); }\nexport { putInOrder };"),
    ("java", JAVA(1, "public static void main(String[] a) { f(); } static void f() { banned(); }")),
    ("java", "import a.banned;" + JAVA(1, ""), "class B { int x = banned(); B() { banned(); } }"),
    ("csharp", SHARP(1, "static void Main() { banned(); }")),
    ("csharp", "banned(PutInOrder(x));\nint PutInOrder(int[] x) => 1;"),
    ("c", "void check(void);\n" + C(1) + "void check(void) { banned(); }\nint main() { check(); }"),
    ("c", "#define UNUSED banned\n#if 0\n" + C("banned()") + "#else\n" + C(1) + "#endif\n"),
    ("cpp", C(1) + "struct T { void check() { banned(); } };\nint main() { T().check(); }"),
]
REACHED = [
    ("python", "put_in_order = banned"),
    ("python", "[f] = [banned]\n" + PY_USING("f(xs)")),
    ("python", "from m import banned as f\n" + PY_USING("f(xs)")),
    ("python", "memo = banned\ndef put_in_order(xs, memo=memo): return memo"),
    ("python", "T = []\nfor i in range(9): T.append(banned(i))\n" + PY_USING("T")),
    ("python", "def a(v):\n  global t\n  t = v\ndef b(): a(banned)\nb()\n" + PY_USING("t")),
    ("python", PY_USING("put_in_order.f") + "put_in_order.f = banned"),
    ("python", PY_USING("map(test, xs)") + "def test(x): banned()"),
    ("python", PY_USING("B()") + "class B:\n  def __lt__(self, o): banned()"),
    ("python", PY_USING("B()") + "class B(Thread):\n  def run(self): banned()"),
    ("python", PY_USING("globals()['a' + 'b']()") + "def ab(): banned()"),
    ("python", PY_USING("R[0]()") + "@register\ndef f(): banned()"),
    ("python", "class Solution:\n  def putInOrder(self, xs): banned()"),
    ("python", GUARD + "pass\nelse:\n  put_in_order = banned"),
    ("python", GUARD + "def put_in_order(xs): banned()"),
    ("python", GUARD + "f = banned\n  " + PY_USING("f(xs)")),
    ("csharp", "var t = banned();\nint PutInOrder(int[] x) => t;"),
    ("csharp", "Func<int[], int> PutInOrder = x => banned(x);"),
    ("python", "__name__ = '__main__'\n" + PY + GUARD + "put_in_order = banned"),
    ("python", "def put_in_order(xs):\n  if False: pass\n  else: banned()"),
    ("python", "from other import *", "def put_in_order(xs): banned()"),
    ("python", "import other\n" + PY_USING("other.T"), "T = banned()"),
    ("javascript", "module.exports = (xs) => xs.banned();"),
    ("javascript", "export default function any(xs) { xs.banned(); }"),
    ("javascript", "function f(x) { x.banned(); }\nmodule.exports = { putInOrder: f };"),
    ("javascript", "function f(x) { x.banned(); }\nexports.putInOrder = f;"),
    ("javascript", "const { banned: f } = Array.prototype;\n" + JS_USING("f.call(xs)")),
    ("javascript", "Array.prototype.f = Array.prototype.banned;\n" + JS_USING("xs.f()")),
    ("javascript", "function putInOrder() { return f(); function f() { banned(); } }"),
    ("javascript", JS_USING("[...new B()]") + "class B { [Symbol.iterator]() { banned(); } }"),
    ("typescript", "import { f } from './other.js';" + JS_USING("f()"), "export const f = banned;"),
    ("java", JAVA(1, "static { banned(); }")),
    ("java", JAVA("f(B::g)", ""), "class B { static int g() { banned(); } }"),
    ("java", JAVA("f(new B())", ""), "class B implements C { public int compare() { banned(); } }"),
    ("java", JAVA("f(new C() { public void run() { banned(); } })", "")),
    ("java", JAVA("main(null)", "static int main(String[] a) { banned(); }")),
    ("csharp", SHARP("x.F()", ""), "static class E { static int F(this int[] x) => banned(); }"),
    ("csharp", SHARP("new B().P", ""), "class B { public int P => banned(); }"),
    ("c", "#define GO(x) f(x)\nint f(int *x) { banned(); }\n" + C("GO(x)")),
    ("c", C("t") + "__attribute__((constructor)) void f() { t = banned(); }"),
    ("cpp", C("t") + "struct I { I() { t = banned(); } } i;"),
    ("cpp", C("a < b") + "bool operator<(P a, P b) { return banned(); }"),
]
PROGRAMS = [
    ("python", True, GUARD + "banned()"),
    ("python", True, "class Main:\n  banned()"),
    ("python", True, "import other", "banned()"),
    ("python", False, "import other", GUARD + "banned()"),
    ("python", False, "def main(): banned()\nprint(1)", "banned()"),
    ("javascript", True, "rl.on('close', function done() { banned(); });"),
    ("java", True, "class A { public static void main(String[] a) { banned(); } }"),
    ("java", False, "class A { void main() { B.f(); } }", "class B { void main() { banned(); } }"),
    ("csharp", True, "F();\nvoid F() { banned(); }"),
    ("c", False, "void old() { banned(); }\nint main() { return 0; }"),
]


def is_read(language, sources, files=CALLS):
    """Both kinds of rule must agree."""
    kata = load_kata(make_kata(files))
    contents = dict(zip(("main.x", "other.x"), map(str.encode, sources), strict=False))
    source = Submission(kata.languages.by_id[language], "main.x", contents)
    forbidden = broken_rules(kata._replace(rules=Rules(forbid=("banned",))), source)
    assert bool(forbidden) != bool(
        broken_rules(kata._replace(rules=Rules(require=("banned",))), source)
    )
    return bool(forbidden)


@pytest.mark.parametrize("example", UNREACHED, ids=str)
def test_own_tests_and_dead_code_are_not_read(example):
    assert not is_read(example[0], example[1:])


@pytest.mark.parametrize("example", REACHED, ids=str)
def test_whatever_a_call_can_run_is_read(example):
    assert is_read(example[0], example[1:])


@pytest.mark.parametrize("example", PROGRAMS, ids=str)
def test_a_whole_program_is_read_from_its_start(example):
    assert is_read(example[0], example[2:], {}) == example[1]


def test_a_kata_of_tests_reads_what_the_tests_use():
    tests = "import bank\ndef test_a(): assert bank.Account().total() == 0"
    files = {"kata.yaml": "tests: test_bank.py", "test_bank.py": tests, "cases.yaml": "cases: []"}
    code = "class Account:\n  def {}(self): banned()\ndef test_a(): banned()".format
    assert is_read("python", [code("total")], files)
    assert not is_read("python", [code("show")], files)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("python", "def f{0}(x): return f{1}(x)\nt{0} = f{0}(t{1})\n"),
        ("python", "class A{0}:\n  def f(self, x): x.f(A{1})\nA{0}().f(1)\n"),
        ("javascript", "function f{0}(x) {{ return f{1}(x); }}\nf{0}(1);\n"),
        ("c", "int f{1}(int);\nint f{0}(int x) {{ return f{1}(x); }}\n"),
    ],
)
def test_the_work_grows_only_with_the_length(language, line):
    cases = "cases: [{name: a, call: 'f0(t0).f()', returns: 1}]"
    rules = Rules(forbid=("recursion", "x"), require=("recursion",))
    kata = load_kata(make_kata({"cases.yaml": cases}))._replace(rules=rules)

    def calls_made(count):
        code = "".join(line.format(each, each + 1) for each in range(count)).encode()
        with cProfile.Profile() as profile:
            broken_rules(kata, Submission(kata.languages.by_id[language], "a", {"a": code}))
        return sum(entry.callcount for entry in profile.getstats())

    calls_made(1)
    assert calls_made(800) < 10 * calls_made(100)  # It would be 64 times, were it quadratic.
