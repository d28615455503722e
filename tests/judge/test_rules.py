"""`forbid` and `require`."""

import pytest

from grader import KataError, grade
from grader.cli import main
from grader.judge.rules import broken_rules
from grader.kinds import load_kata
from grader.load.kata.formats import Rules
from grader.load.submission import Submission
from tests.support import DOUBLE, make_kata, program

IN_CLASS = "class A {{ {} }}".format
# A language, a rule, code that uses what the rule names, and code that only seems to.
EXAMPLES = [
    ("python", "loops", "x = [n for n in y]", "x = 'for'  # while"),
    ("python", "sorted", "print(f'{sorted(x)}')", "def sorted(x): pass\nsorted(1)"),
    ("python", "sum", "sum = sum(x)", "def f(x):\n  sum = 0\n  return sum"),
    ("python", "max", "def f(max): pass\ndef g(x): return max(x)", "def f(max: int = 1): max"),
    ("python", "sort", "def sort(x): x.sort()", "class A:\n  def sort(self): pass\nA().sort()"),
    ("python", "math.sqrt", "math . sqrt(2)", "cmath.sqrt(2)"),
    ("python", "**", "2 ** 3", "2 * 3"),
    ("python", "recursion", "def f(): g()\ndef g(): f()", "def f(): g()\ndef g(): pass\nf()"),
    ("python", "recursion", "class A:\n def f(self): self.f()", "class A:\n def max(self): max(1)"),
    ("python", "recursion", "f = lambda n: f(n)", "def count(x): return x.count(1)"),
    ("javascript", "loops", "for (const x of y);", "const a = { for: 1 }; `while`"),
    ("javascript", "sort", "function sort(x) { x.sort(); }", "const sort = (x) => x; sort(1);"),
    ("javascript", "recursion", "const f = (n) => [n].map((m) => f(m));", "function f() {} f();"),
    ("typescript", "loops", "do {} while (1);", "/* for */ let a: string;"),
    ("typescript", "max", "Math.max(1, 2);", "function f(max: number) { return max; }"),
    ("typescript", "recursion", "class A { f(): void { this.f(); } }", "class A { f() {} }"),
    ("java", "loops", IN_CLASS("void f() { for (int x : y); }"), IN_CLASS('String s = "for";')),
    ("java", "sort", IN_CLASS("static void sort(List x) { x.sort(); }"), IN_CLASS("int sort;")),
    (
        "java",
        "sort",
        IN_CLASS("void sort() { Arrays.sort(x); }"),
        IN_CLASS("void sort() {} void f(A a) { a.sort(); }"),
    ),
    (
        "java",
        "recursion",
        IN_CLASS("int f(int n) { return A.f(n); }"),
        IN_CLASS("int f() { return f(1); } int f(int n) { return n; }"),
    ),
    ("csharp", "loops", "var y = from x in z select x;", "var from = 'c'; // for"),
    (
        "csharp",
        "Sort",
        IN_CLASS("static void Sort(int[] x) { Array.Sort(x); }"),
        "void Sort() {} Sort();",
    ),
    ("csharp", "recursion", "int F(int n) => F(n);", "int F(int n) => n; F(1);"),
    ("cpp", "loops", "#define EACH for (;;)\n", '#define SAY "for"\n'),
    ("cpp", "sort", "void sort(V &v) { std::sort(v); }", "void sort(); void sort() {}"),
    ("cpp", "algorithm", "#include <algorithm>\n", "// algorithm"),
    (
        "cpp",
        "recursion",
        "int &A::f() { return f(); }",
        "struct A { int size() { return std::size(v); } };",
    ),
    ("c", "qsort", "void f() { qsort(a); }", "int qsort;"),
    (
        "c",
        "recursion",
        "char *g(); char *f() { g(); } char *g() { f(); }",
        "int f(); int g() { f(); }",
    ),
]


def broken(language, source, **rules):
    """The kata runs the program, and calls each function of the examples."""
    call = "f(g, F, A, sort, Sort, size, count, max, EACH, SAY)"
    cases = f"cases: [{{name: a, input: 1, output: 1}}, {{name: b, call: '{call}', returns: 1}}]"
    kata = load_kata(make_kata({"cases.yaml": cases}))._replace(rules=Rules(**rules))
    return broken_rules(
        kata, Submission(kata.languages.by_id[language], "a", {"a": source.encode()})
    )


@pytest.mark.parametrize(("language", "rule", "using", "seeming"), EXAMPLES)
def test_a_rule_is_broken_by_code_and_not_by_its_likeness(language, rule, using, seeming):
    [note] = broken(language, f"\n{using}", forbid=(rule,))
    assert note.line >= 2 and note.code in using
    assert broken(language, seeming, forbid=(rule,)) == []
    assert broken(language, using, require=(rule,)) == []
    if rule in ("loops", "recursion"):
        assert len(broken(language, seeming, require=(rule,))) == 1


@pytest.mark.parametrize(
    "source",
    ["def f(x): return map(f, x)", "class T:\n def size(self): return self.left.size()"],
)
def test_what_may_be_recursion_meets_the_requirement_and_breaks_no_ban(source):
    assert broken("python", source, require=("recursion",), forbid=("recursion",)) == []


@pytest.mark.parametrize(
    ("more", "source", "score"),
    [
        ("", DOUBLE, 0),
        ("rule_cost: 30", DOUBLE, 70),
        ("rule_cost: 30", "print(2 * abs(int(input())))", 36.6),
    ],
)
def test_broken_rules_cost_their_points_once(more, source, score):
    folder = make_kata({"kata.yaml": f"forbid: ['*']\nrequire: loops\n{more}"})
    result = grade(folder, program(source))
    assert (result.verdict, result.score) == ("rule-broken", score)
    assert sum(case.points for case in result.cases) == pytest.approx(result.points)
    assert [(n.id, n.line) for n in result.findings[:2]] == [
        ("rule-broken", 1),
        ("rule-broken", None),
    ]


def test_a_rule_that_cannot_be_checked_is_the_katas_error():
    with pytest.raises(KataError, match="cannot be checked in Ruby"):
        broken("ruby", "", forbid=("loops",))
    with pytest.raises(KataError, match=r"kata\.yaml:2: .* cannot be checked in `ruby`"):
        load_kata(make_kata({"kata.yaml": "forbid: loops\nlanguages: [ruby]"}))


def test_check_says_that_a_solution_in_another_language_must_be_named(capsys):
    assert main(["check", str(make_kata({"solution.c": "int main(void) {}"}))]) == 0
    assert "solution: solution.c" in capsys.readouterr().out


def test_check_holds_the_solution_to_the_rules(capsys):
    folder = make_kata({"kata.yaml": "forbid: [int, loop]", "solution.py": DOUBLE})
    assert main(["check", str(folder)]) == 1
    report = capsys.readouterr().out
    assert "solution.py:1: it breaks a rule" in report and "Did you mean `loops`?" in report
