"""Which exceptions pass a `raises` case."""

import pytest

from grader import KataError
from tests.kinds.call_support import failures, outcomes, programs

# f(0) refuses on purpose, f(1) with a class that the runtime also throws, and f(2) through a library.
# f(3) is a placeholder, f(4) reads past an end, and f(5) crashes in another way.
THROWING = {
    "js: f": """function f(n) { if (n == 0) throw "no"; if (n == 1) throw new TypeError("no");
        if (n == 2) BigInt("x"); if (n == 3) throw new Error("Not implemented"); if (n == 4) [][0].x; totl; }""",
    "java: f": """class A { static int f(int n) {
        if (n == 0) return java.util.Optional.<Integer>empty().orElseThrow(IllegalStateException::new);
        if (n == 1) throw new ArithmeticException("no"); if (n == 2) Integer.parseInt("x");
        if (n == 3) throw new UnsupportedOperationException(); if (n == 4) return (new int[0])[0];
        String s = null; return s.length(); } }""",
    "cs: f": """class A { static int F(int n) { if (n == 0) ArgumentNullException.ThrowIfNull((string) null);
        if (n == 1) throw new DivideByZeroException(); if (n == 2) int.Parse("x");
        if (n == 3) throw new NotImplementedException(); if (n == 4) return (new int[0])[n];
        string s = null; return s.Length; } }""",
    "cpp: f": """#include <bits/stdc++.h>
        int f(int n) { if (n == 0) throw "no"; if (n == 1) throw std::out_of_range("Stack::pop: empty");
        if (n == 2) std::stoi("x"); if (n == 3) throw std::logic_error("not written yet");
        if (n == 4) return std::vector<int>().at(0); return std::optional<int>().value(); }""",
    "py: f": """def f(n):
        assert n
        if n == 1: raise IndexError
        if n == 2: int("x")
        if n == 3: raise NotImplementedError
        return [][0] if n == 4 else totl""",
}  # fmt: skip


@pytest.mark.parametrize(("ending", "source"), programs(THROWING))
def test_a_refusal_passes_and_a_crash_or_a_placeholder_does_not(ending, source):
    name = "Exception" if ending == "py" else "ValueError"
    cases = [f"call: f({n}), raises: {name}" for n in range(6)]
    cases += ["call: f(4), raises: IndexError", "call: f(5), raises: IndexError"]
    cases += [f'call: "f(0)\\nf(0)", raises: {name}']
    passed = [n for n, each in enumerate(outcomes(cases, ending, source)) if not each.failed]
    assert passed == ([0, 1, 2] if ending == "js" else [0, 1, 2, 6])


@pytest.mark.parametrize(
    ("named", "statement", "passes"),
    [
        ("RuntimeError", "raise NotImplementedError", False),
        ("RuntimeError", "f()", False),
        ("NotImplementedError", "raise NotImplementedError", True),
        ("ArithmeticError", "1 / 0", True),
        ("SystemExit", "exit(1)", True),
        ("Exception", "exit(1)", False),
    ],
)
def test_in_python_the_named_class_or_a_subclass_passes(named, statement, passes):
    assert passes != bool(failures([f"call: f(), raises: {named}"], "py", f"def f(): {statement}"))


def test_a_solution_that_raises_before_the_last_expression_gives_no_answer():
    source = "def f(): raise ValueError"
    with pytest.raises(KataError, match=r"solution\.py fails on it"):
        outcomes(['call: "f()\\nf()"'], "py", source, {"solution.py": source})
