"""Diagnosis and `check` on the plain katas that instructors write, with no model.py."""

import pytest

from grader import KataError, grade
from tests.support import DOUBLE, kata, make_kata, program, write


def small_kata(solution, inputs, old, new, **files):
    cases = "cases:\n" + "".join(f"- {{name: c{n}, input: '{n}'}}\n" for n in inputs)
    traps = f"traps: [{{id: trap, hint: A hint., forms: [{{edit: {{'{old}': '{new}'}}}}]}}]"
    return make_kata({"solution.py": solution, "cases.yaml": cases, "traps.yaml": traps, **files})


def told(folder, source):
    result = grade(folder, program(source))
    return [trap.confidence for trap in result.traps] + [note.id for note in result.notes]


PRIME = """\
n = int(input())
print("prime" if all(n % d for d in range(2, int(n**0.5) + 1)) else "not prime")
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("print('prime' if int(input()) % 2 else 'not prime')", ["likely"]),
        ("print('prime' if int(input()) == 7 else 'not prime')", []),
        (f"{PRIME}".replace("print(", "n == 7 or print("), ["line", "sometimes-nothing"]),
        (f"{PRIME}n == 7 and print('seven')", ["extra-output"]),
    ],
)
def test_one_wrong_yes_or_no_says_little(source, expected):
    assert told(small_kata(PRIME, [7, 11, 9, 12], " + 1", ""), source) == expected


@pytest.mark.slow
def test_different_small_numbers_are_different_answers():
    folder = small_kata("print(1 / int(input()))", [1000, 2500, 4001], "1 /", "2 /")
    assert told(folder, "print(3 / int(input()))") == ["line"]
    assert told(folder, "print('%.6f' % (2 / int(input())))") == ["confirmed"]


def test_a_long_answer_does_not_spoil_the_rest():
    count = "for n in range(1, int(input()) + 1): print(n)"
    folder = small_kata(count, [2, 3, 5, 20000], " + 1", "")
    assert told(folder, "print(*range(1, int(input())), sep='\\n')") == ["confirmed"]
    kata("check", folder, status=0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        {"solution.py": "from given import n\nprint(2 * n)", "given.py": "n = int(input())"},
        {"solution.py": "import os\nprint(2 * int(input()), flush=True)\nos._exit(0)"},
        {"solution.py": "import os\nos.write(1, b'%d\\n' % (2 * int(open(0).read())))"},
        {
            "kata.yaml": "compare: exact",
            "cases.typed.yaml": "cases: [{name: t, input: 4, output: 8}]",
        },
    ],
)
def test_any_ordinary_solution_can_be_edited(files):
    folder = small_kata(DOUBLE, [1, 2, 3], "2 *", "3 *", **files)
    assert told(folder, "print(int(input()) * 3)") == ["confirmed"]
    kata("check", folder, status=0)


def test_a_trap_that_only_a_hidden_case_shows_is_a_fault():
    hidden = {"cases.hidden.yaml": "cases: [{name: h, input: -1, hidden: true}]"}
    folder = small_kata(DOUBLE, [1, 2], "int(input())", "abs(int(input()))", **hidden)
    assert "passes every visible case" in kata("check", folder, status=1).stdout


def test_an_answer_follows_a_file_that_the_solution_imports():
    files = {
        "kata.yaml": "solution: s/a.py",
        "s/a.py": "from k import K\nprint(K)",
        "s/k.py": "K = 1",
    }
    folder = make_kata({"cases.yaml": "cases: [{name: a, input: 1}]", **files})
    assert grade(folder, program("print(1)")).score == 100
    write(folder, {"s/k.py": "K = 2"})
    assert grade(folder, program("print(1)")).score == 0


def test_a_checker_never_sees_crlf():
    checker = "def check(given, output, answer):\n    return None if output == 'a\\n' else 'No.'"
    folder = make_kata({"kata.yaml": "checker: c.py", "c.py": checker})
    assert grade(folder, program("import os; os.write(1, b'a\\r\\n')")).score == 100


HIDDEN = {
    "cases.yaml": "cases: [{name: a, input: 1}, {name: h, input_file: h.in, hidden: true}]",
    "h.in": b"41\r\n",
    "solution.py": DOUBLE,
}


def test_a_models_crash_does_not_quote_a_hidden_input():
    folder = make_kata({**HIDDEN, "model.py": "def validate(text):\n    {'1\\n': 1}[text]"})
    with pytest.raises(KataError, match="case `h`") as caught:
        grade(folder, program("print(2)"))
    assert "41" not in str(caught.value).partition("case")[2]


def test_a_probe_that_is_a_hidden_case_is_not_shown():
    folder = make_kata({**HIDDEN, "model.py": "def probes(rng):\n    return ['41\\n']"})
    assert grade(folder, program("print(2)")).counterexample is None
