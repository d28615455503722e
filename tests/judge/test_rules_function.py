"""`forbid` and `require` for one named function."""

import pytest

from grader import KataError
from grader.judge.rules import broken_rules
from grader.kinds import load_kata
from grader.load.submission import Submission
from tests.support import make_kata

CALLS = {"cases.yaml": "cases: [{name: a, call: sum_to(1), returns: 1}]\n"}
NO_LOOP, RECURSIVE = "forbid: {sum_to: loops}", "require: [{sum_to: [recursion]}]"
OTHER = "def other(n):\n  while n: n -= 1\n"
IN_CLASS = "class A {{ A() {{ for (;;); }} static void other() {{ for (;;); }}\n {} }}".format
C_OTHER = "#define EVER for (;;)\nint other(void) { EVER; }\n"


def lines_broken(rule, language, code, files=CALLS):
    kata = load_kata(make_kata({"kata.yaml": rule, **files}))
    source = Submission(kata.languages.by_id[language], "main", {"main": code.encode()})
    return [note.line for note in broken_rules(kata, source)]


@pytest.mark.parametrize(
    ("rule", "language", "code", "lines"),
    [
        (NO_LOOP, "python", OTHER + "def sum_to(n): return n\nfor n in eval('x'): sum_to(n)", []),
        (NO_LOOP, "python", OTHER + "def sum_to(other): return other + x.other()", []),
        (NO_LOOP, "python", OTHER + "def sum_to(n): return map(other, n)", [2]),
        (NO_LOOP, "python", OTHER + "sum_to = other", [2]),
        (
            NO_LOOP,
            "python",
            "class A:\n def __init__(self):\n  while 1: 0\ndef sum_to(n): A()",
            [3],
        ),
        (NO_LOOP, "java", IN_CLASS("static int sumTo(int n) { return A.sumTo(n); }"), []),
        (NO_LOOP, "java", IN_CLASS("static int sumTo(int n) { A.other(); }"), [1]),
        (NO_LOOP, "c", C_OTHER + "int sum_to(int n) { return n; }", []),
        (NO_LOOP, "cpp", C_OTHER + "int sumTo(int n) { return other(); }", [1]),
        (NO_LOOP, "javascript", "const sumTo = (n) => n.map(() => {\nfor (;;); });", [2]),
        (NO_LOOP, "csharp", IN_CLASS("static int SumTo(int n) => n;"), []),
        (RECURSIVE, "python", "def f(): f()\ndef sum_to(n): return n", [None]),
        (RECURSIVE, "python", "def sum_to(n):\n def go(): go()\n go()", []),
        (RECURSIVE, "python", "from library import sum_to", [None]),
        (RECURSIVE, "python", "def not_yet(): pass", []),
        ("forbid: {B.f: [abs]}", "python", "class A:\n def f(s): abs\nclass B:\n def f(s): 0", []),
        ("forbid: [abs, {sum_to: [min]}]", "python", "def sum_to(n):\n abs(n)\n min(n)", [2, 3]),
    ],
)
def test_a_rule_covers_the_function_and_what_it_calls(rule, language, code, lines):
    assert lines_broken(rule, language, code) == lines


def test_a_whole_program_must_have_the_function():
    assert lines_broken(NO_LOOP, "python", "print(1)", {}) == [None]


@pytest.mark.parametrize(
    "rules", ["forbid: {f(): [loops]}", "require: {f: [abs]}\nforbid: [abs]", "forbid: {f: {a: b}}"]
)
def test_a_bad_rule_is_told_with_its_line(rules):
    with pytest.raises(KataError, match=r"kata\.yaml:1: "):
        load_kata(make_kata({"kata.yaml": rules}))
