"""Functions and classes in Python, graded by calls."""

import random
from pathlib import Path

import pytest

from grader import KataError, SubmissionError, grade
from grader.authoring.writing import to_yaml
from grader.cli import main
from grader.judge.answers import cases_from_inputs
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.kinds.calls.entries import answer_keys, call_input
from grader.kinds.calls.starters import starter_from_signatures
from grader.kinds.calls.values import same_answer
from grader.load.kata.kata import Comparison
from grader.load.submission import load_submission
from grader.load.values import read_value, written
from tests.explain.support import bare, told
from tests.support import make_kata, program, write

CASES = """\
cases:
  - {name: two, call: "mean([1, 2])", returns: 1.5}
  - {name: none, call: "mean([])", raises: ValueError}
  - {name: top, call: "top_k([4, 9, 9], 2)"}
  - name: deposit
    call: |
      account = Account(100)
      account.deposit(50)
      account.balance()
    returns: 150
"""
MEAN = """\
def mean(numbers: list[float]) -> float:
    if not numbers:
        raise ValueError("nothing to average")
    return sum(numbers) / len(numbers)
"""
REST = """\
def top_k(numbers: list[int], k: int) -> list[int]:
    return sorted(numbers, reverse=True)[:k]

class Account:
    def __init__(self, money: int):
        self.money = money
    def deposit(self, amount: int) -> None:
        self.money += amount
    def balance(self) -> int:
        return self.money
"""


def functions(files=None):
    return make_kata({"cases.yaml": CASES, "solution.py": MEAN + REST, **(files or {})})


def outcomes(source, folder=None):
    kata = load_kata(folder or functions())
    with open_judge(kata, "auto") as judge:
        built = judge.enter_context(judge.start(load_submission(program(source), kata)))
        return judge.outcomes(built, [case for case in kata.cases if case.expected])


def case(text):
    return load_kata(make_kata({"cases.yaml": f"cases:\n  - name: a\n    {text}\n"})).cases[0]


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((text, read_value(text)) for text in ("3", "-1.5", "True", "None", "'1'", "{1, 2}")),
        *((text, read_value(text)) for text in ("[(1, 2)]", "('a', 'b')", "{'1': 1, 2: [3]}")),
        *(("true", True), ("null", None), ("{a: 1}", {"a": 1}), ('"1"', "1"), ("'it''s'", "it's")),
        *(("no", "no"), ("010", "010"), ("Hi, you", "Hi, you"), ("2020-10-10", "2020-10-10")),
        ("&anchor 5", 5),
        ("[(1, 'a]'), ([2], \"😀\")]  # Python, but no YAML.", [(1, "a]"), ([2], "😀")]),
        ("[a, 1, (2)]  # A comment.", ["a", 1, 2]),
        ("\n      - 1", [1]),
        ("\n      - ('é', 'b')\n      - x", [("é", "b"), "x"]),
        ("|\n      1\n      2", "1\n2\n"),
    ],
)
def test_returns_means_what_it_looks_like(typed, value):
    assert case(f"call: f()\n    returns: {typed}").answer.text() == written(value)


def test_any_value_survives_being_written_to_a_cases_file():
    rng = random.Random(0)

    def value(depth):
        text = "".join(rng.choices("a1 '\"\\\n\t:#,é\xa0😀(", k=rng.randrange(4)))
        plain = [None, True, -7, 1e-9, 1e22, float("inf"), text, text]
        if not depth or rng.random() < 0.3:
            return rng.choice(plain)
        items = [value(depth - 1) for _ in range(rng.randrange(3))]
        return rng.choice([items, items, tuple(items), {text: items, 1: 2}, {text, 2}])

    answers = [written(value(2)) for _ in range(300)]
    entries = [{"name": f"n{n}", "call": "f()", **answer_keys(a)} for n, a in enumerate(answers)]
    kata = load_kata(make_kata({"cases.yaml": to_yaml({"cases": entries}).encode()}))
    assert [each.answer.text() for each in kata.cases] == answers


@pytest.mark.parametrize(
    ("expected", "actual", "same"),
    [
        *(("2", "2.0", True), ("True", "1", False), ("'1'", "1", False), ("[1]", "(1,)", False)),
        *(("{1: 2, 3: 4}", "{3: 4, 1: 2}", True), ("{1: 2}", "{True: 2}", False)),
        *(("[0.3]", "[0.30001]", True), ("0.3", "float('nan')", False), ("[1]", "[1, 1]", False)),
        *(("raises LookupError", "raises KeyError", True), ("None", "<map object>", False)),
    ],
)
def test_values_are_compared_by_meaning(expected, actual, same):
    assert same_answer(expected, actual, Comparison(absolute=0.001)) == same


@pytest.mark.parametrize(
    ("expected", "actual", "same"),
    [
        *(("0.3", "0.30000000000000004", True), ("0.3", "0.300000001", False)),
        *(("0.0", "1e-13", True), ("0.0", "1e-11", False), ("2.9999999999999996", "3", True)),
        *(("3", "3.0", True), ("3", "3.0000000000000004", False)),
        *((f"{2**63 + 1}", f"{2.0**63}", False), (f"{10**400}", "float('inf')", False)),
        *(("{0.3: {0.3}}", "{0.30000000000000004: {0.30000000000000004}}", True),),
        *(("{(1, 2)}", "{[1, 2]}", True), ("[1, 2]", "[2, 1]", False)),
    ],
)
def test_by_default_a_float_may_be_slightly_off_and_an_integer_may_not(expected, actual, same):
    assert same_answer(expected, actual, Comparison()) == same


@pytest.mark.parametrize(
    ("expected", "actual", "same"),
    [
        *(("[1, 'a', None]", "[None, 1, 'a']", True), ("(1, 2)", "(2, 1)", True)),
        *(("[1, 1, 2]", "[1, 2, 2]", False), ("[1, 2]", "[2, 1, 1]", False)),
        *(("[[1, 2], [3]]", "[[3], [1, 2]]", True), ("[[1, 2], [3]]", "[[3], [2, 1]]", False)),
        *(("[1, True]", "[1, 1]", False), ("[1, 2]", "{1, 2}", False), ("'ab'", "'ba'", False)),
        ("[(5e-7, 'a'), (5.00000001e-7, 'b')]", "[(5.00000001e-7, 'a'), (5e-7, 'b')]", True),
    ],
)
def test_any_order_frees_only_the_order_of_the_lists_own_items(expected, actual, same):
    assert same_answer(expected, actual, Comparison(any_order=True)) == same


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("call: f(1\n    returns: 1", 3, "not valid Python"),
        ("call: x = 1\n    returns: 1", 3, "end with an expression"),
        ("call: f()\n    returns: 1\n    raises: E", 5, "both"),
        ("input: 1\n    returns: 1", 4, "goes with a `call`"),
        ("call: f()\n    raises: {jav: E}", 4, "cannot be made in `jav`"),
        ("call: f()", 2, "no `returns`"),
    ],
)
def test_a_mistyped_call_is_named_with_its_line(text, line, words):
    with pytest.raises(KataError) as caught:
        case(text)
    assert caught.value.faults[0].line == line and words in str(caught.value)


def test_code_outside_the_functions_does_no_harm():
    before = "print('testing')\nn = int(input())\nmax = 1\nexit()\n"
    after = "print(mean([]))\nif __name__ == '__main__':\n    mean = None\n"
    assert grade(functions(), program(before + MEAN + REST + after)).score == 100


@pytest.mark.parametrize(("indent", "named"), [("", True), ("    ", False)])
def test_code_that_never_finishes_setting_what_a_function_reads_is_named(indent, named):
    files = {
        "cases.yaml": "cases: [{name: a, call: f(), returns: 1}]",
        "kata.yaml": "time_limit: 0.2",
    }
    source = f"n = 9\ndef f():\n    k = n\n{indent}for _ in range(10**9): k = n - 1"
    [outcome] = outcomes(source, make_kata(files))
    assert (outcome.verdict, "outside your functions" in outcome.error) == ("time-limit", named)


def test_the_compilers_warning_is_given_once():
    kata = load_kata(functions())
    source = load_submission(program(f"{MEAN}print(mean is 1)\n"), kata)
    with open_judge(kata, "auto") as judge, judge.start(source) as built:
        assert built.warnings.count("SyntaxWarning") == 1


def test_a_call_cut_short_by_its_comma_is_told_to_take_quotes():
    with pytest.raises(KataError, match="a comma ends a value"):
        load_kata(make_kata({"cases.yaml": "cases: [{name: a, call: f(1, 2), returns: 3}]"}))


def test_a_misspelt_function_fails_only_its_cases_and_is_told_the_signature():
    two, none, deposit = outcomes(MEAN.replace("mean", "meen") + REST)
    assert (two.verdict, none.verdict, deposit.verdict) == ("runtime-error",) * 2 + ("passed",)
    assert two.error == (
        "Your program has no function `mean`. It has `meen`: check the spelling.\n"
        "It should begin like this:\n    def mean(numbers):"
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("self, amount: int", "self", "method `deposit` does not take the arguments"),
        ("def balance", "def total", "no method `balance`"),
        ("class Account", "class Acount", "no class `Account`. It has `Acount`"),
        ("class Account", "class Bank", "Its constructor should begin like this:\n    def __init"),
        ("return self.money", "exit()", "instead of returning"),
    ],
)
def test_a_call_that_cannot_be_made_is_explained(old, new, words):
    assert words in outcomes(REST.replace(old, new))[-1].error


def test_what_is_printed_is_no_answer():
    two, *_ = outcomes("def mean(numbers):\n    numbers.pop()\n    print(1.5)")
    assert (two.verdict, two.output, two.reply.printed) == ("wrong-answer", "None", "1.5\n")
    assert two.reply.changed and two.as_example().kind == "call"


def test_a_crash_shows_the_students_frames_alone():
    two, none, _ = outcomes("def mean(numbers):\n    return 1 / 0")
    assert (two.verdict, two.output) == ("runtime-error", "raises ZeroDivisionError")
    assert two.error.count("File ") == 1 and '"main.py", line 2' in two.error
    assert "return 1 / 0" in two.error and none.verdict == "wrong-answer"


def test_a_call_may_have_to_print_and_may_read():
    cases = "cases: [{name: a, call: greet(), input: Ann, output: Hi Ann}]"
    folder = make_kata({"cases.yaml": cases})
    assert grade(folder, program("input()\ndef greet():\n    print('Hi', input())")).score == 100
    example = grade(folder, program("def greet():\n    print('Ho')")).counterexample
    assert (example.expected, example.actual) == ("Hi Ann", "Ho\n")


def test_pythons_own_function_of_that_name_earns_nothing():
    folder = make_kata({"cases.yaml": "cases: [{name: a, call: 'sum([1, 2])', returns: 3}]"})
    assert [grade(folder, program(text)).score for text in ("", "sum = lambda x: 3")] == [0, 100]


def test_each_case_starts_afresh_and_may_stand_beside_whole_runs():
    cases = "cases: [{name: a, call: f(), returns: 1}, {name: b, call: f(), returns: 1},"
    folder = make_kata({"cases.yaml": cases + " {name: c, input: '', output: 1}]"})
    source = "def f(seen=[]):\n    seen.append(0)\n    return len(seen)\n"
    assert grade(folder, program(source + "if __name__ == '__main__': print(f())")).score == 100


def test_the_solution_gives_only_answers_that_it_means():
    with open_judge(load_kata(functions()), "auto") as judge:
        calls = ["mean([2])", "mean([])", "mean(3)", "Account(1)", "median([1])"]
        cases = cases_from_inputs(judge, list(map(call_input, calls)))
    assert [each.answer.text() for each in cases] == ["2.0", "raises ValueError"]
    with pytest.raises(KataError, match=r"it says 2\.5, but the solution's is 1\.5"):
        grade(functions({"cases.yaml": CASES.replace("1.5", "2.5")}), program(MEAN))


def test_a_checker_judges_values_but_not_exceptions():
    checker = (
        "def check(call, value, answer):\n    return None if call[0] + value == 'm7' else 'no'"
    )
    folder = functions({"kata.yaml": "checker: c.py", "c.py": checker})
    two, none, _ = outcomes("def mean(numbers):\n    return 7", folder)
    assert (two.verdict, none.verdict) == ("passed", "wrong-answer")


def test_a_value_is_written_the_same_on_every_run():
    folder = make_kata({"cases.yaml": "cases: [{name: a, call: f(1e999), returns: 1}]"})
    [outcome] = outcomes("def f(x):\n    return {'b', 'a'}, x", folder)
    assert outcome.output == "({'a', 'b'}, float('inf'))"


def test_a_language_that_cannot_be_called_is_refused():
    with pytest.raises(SubmissionError, match="must be solved in Python"):
        grade(functions(), program("", "main.rb"))
    with pytest.raises(KataError, match="cannot be made in `ruby`"):
        load_kata(functions({"kata.yaml": "languages: [python, ruby]"}))


@pytest.mark.slow
def test_a_handout_has_the_answers_and_signatures_but_no_solution():
    assert main(["handout", "course", str(functions())]) == 0
    full, public = load_kata("katas/double"), load_kata("course/katas/double")
    assert grade(public.folder, program(MEAN + REST)).score == 100
    python = full.languages.by_id["python"]
    assert starter_from_signatures(public, python) == starter_from_signatures(full, python) != {}
    assert not any(b"sorted" in path.read_bytes() for path in Path(public.folder).iterdir())
    write("work", starter_from_signatures(public, python))
    assert {each.verdict for each in grade(public.folder, "work").cases} == {"wrong-answer"}


@pytest.mark.parametrize("change", ["sys.stderr.close()", "sys.stderr = None"])
def test_a_right_function_passes_whatever_it_does_to_standard_error(change):
    folder = bare("def same(n):\n    return n", ["same(1)"], key="call")
    assert told(folder, f"import sys\ndef same(n):\n    {change}\n    return n").score == 100
