"""What a call can hold, and whose fault it is when a language cannot make it."""

import pytest

from grader import KataError
from tests.kinds.call_support import failures, outcomes, programs

BUMP = 'call: "x = 1\\nbump(x)\\nx", returns: 2'
CHAIN = "def chain(n): return [chain(n - 1)] if n else 0"


def test_built_ins_in_a_call_are_pythons_unless_the_kata_asks_for_them():
    cases = ['call: "len(top([1, 2]))", returns: 1', 'call: "len(PRIMES)", returns: 1']
    cases += ['call: "abs(top([5])[0])", returns: mine']
    source = "PRIMES = [2]\ndef top(xs): return xs[:1]\ndef abs(x): return 'mine'\n"
    cheat = "import builtins\nbuiltins.abs = None\ndef len(x): return 7"
    assert failures(cases, "py", source + cheat, {"solution.py": source}) == []


def test_arguments_are_watched_without_running_the_students_code():
    source = "class Item:\n __repr__ = __eq__ = None\ndef size(xs): return len(xs)"
    assert failures(['call: "size([Item()])", returns: 1'], "py", source) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ending", "source"),
    programs({
        "py: first": "def first(xs): return xs[0]\ndef same(xs): return xs",
        "js: first": "const first = (xs) => xs[0], same = (xs) => xs;",
        "java: first": "class A { static int first(int[] xs) { return xs[0]; } static int[] same(int[] xs) { return xs; } }",
        "cs: first": "class A { static int First(int[] xs) => xs[0]; static int[] Same(int[] xs) => xs; }",
        "cpp: first": "#include <vector>\nusing V = std::vector<int>;\nint first(V &xs) { return xs[0]; } V same(V &xs) { return xs; }",
        "c: first": "int first(int *xs, int n) { return *xs; } int *same(int *xs, int n, int *m) { *m = n; return xs; }",
    }),
)  # fmt: skip
def test_a_long_list_costs_none_of_the_students_time(ending, source):
    numbers = list(range(100_000))
    call = f"xs = {numbers}\\n" + "first(xs)\\n" * 300 + "same(xs)"
    limits = {"kata.yaml": "time_limit: 0.3\nmemory_limit: 64"}
    assert failures([f'call: "{call}", returns: {numbers}'], ending, source, limits) == []


@pytest.mark.slow
def test_a_call_in_a_long_loop_costs_no_more_than_it_would_by_hand():
    case = 'call: "sum(abs(same(n)) for n in range(10**6))", returns: 499999500000'
    assert failures([case], "py", "def same(n): return n", {"kata.yaml": "time_limit: 1"}) == []


def test_a_deep_or_long_value_can_be_returned():
    source = f"{CHAIN}\ndef power(n): return 7 ** n"
    cases = ["call: chain(140)", "call: power(9000)"]
    assert failures(cases, "py", source, {"solution.py": source}) == []


@pytest.mark.parametrize(
    ("case", "limit"),
    [
        ("call: chain(160)", "150"),
        (f"call: chain(160), returns_python: '{'[' * 160}0{']' * 160}'", "150"),
        ("call: 10 ** (100_000 + chain(0))", "100,000"),
    ],
    ids=["deep", "deep and written out", "long"],
)
def test_beyond_that_the_kata_is_told_the_limit(case, limit):
    with pytest.raises(KataError, match=limit):
        outcomes([case], "py", CHAIN, {"solution.py": CHAIN})


@pytest.mark.parametrize(
    ("ending", "source"),
    programs({
        "c: pointer": "void bump(int *x) { ++*x; }",
        "cpp: pointer": "void bump(long *x) { ++*x; }",
        "cs: ref": "class A { static void Bump(ref int x) => x++; }",
    }),
)  # fmt: skip
def test_a_variable_can_be_passed_by_reference(ending, source):
    assert failures([BUMP], ending, source) == []


@pytest.mark.parametrize(
    ("ending", "source"),
    programs({
        "py: by reference": ([BUMP], "def bump(x): x += 1"),
        "js: by reference": ([BUMP], "function bump(x) { x++; }"),
        "c: a record": (["call: f(), returns_python: '(1, \"a\")'"], "int f(void) { return 1; }"),
        "c: a number or none": (["call: f(1), returns: 1", "call: f(0), returns: null"], "int f(int n) { return n; }"),
        "c: the solution's dict": (["call: f()"], "int f(void) { return 1; }"),
        "cpp: a number or text": (["call: f(1), returns: 1", "call: f(0), returns: no"], "int f(int n) { return n; }"),
        "cpp: a library's method": (["call: f().size(), returns: 0"], "#include <vector>\nstd::vector<int> f() { return {}; }"),
    }),
)  # fmt: skip
def test_a_call_that_cannot_be_made_is_the_katas_fault(ending, source):
    cases, text = source
    solution = {"solution.py": "def f(): return {1: 2}"} if cases == ["call: f()"] else {}
    with pytest.raises(KataError, match="cannot take"):
        outcomes(cases, ending, text, solution)


@pytest.mark.parametrize(
    ("ending", "source"),
    programs({
        "java: private classes": """import java.util.*; class A {
            static List<Integer> box(int... xs) { return Collections.unmodifiableList(List.of(xs[1])); } }""",
        "cs: an iterator": """class A { static B Box(params int[] xs) => new B(); }
            class B { IEnumerable<int> Iterator() => new[] { 1 }; int Size() => 1; }""",
        "cpp: a class that no case names": """struct B { int size() { return 1; } };
            B box(int a, int b) { return {}; }""",
    }),
)  # fmt: skip
def test_a_method_of_any_returned_object_can_be_called(ending, source):
    cases = ['call: "box(1, 2).size()", returns: 1']
    cases += {
        "java": ['call: "box(1, 2).iterator().hasNext()", returns: true'],
        "cs": ['call: "box(1, 2).iterator().get_enumerator().move_next()", returns: true'],
    }.get(ending, [])
    assert failures(cases, ending, source) == []
