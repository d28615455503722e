"""What has seen a hidden case speaks only to staff."""

import pytest

from grader import KataError, grade
from grader.run.sandbox import modes
from grader.run.sandbox.box import Box, Limits
from tests.support import DOUBLE, DOUBLE_CASES, make_kata, needs_bubblewrap, program

CASES = DOUBLE_CASES + "  - {name: far, input: 918273, output: 1836546, hidden: true}\n"
ALMOST = "n = int(input())\nprint(2 * n if n < 9999 else 0)"


@pytest.fixture
def runs(monkeypatch):
    """Each run's sandbox, and whether its input was the hidden one."""
    seen, run = [], Box.run

    def noted(box, given, *more, **options):
        seen.append((box, "918273" in given.text()))
        return run(box, given, *more, **options)

    monkeypatch.setattr(Box, "run", noted)
    return seen


def test_a_hidden_case_shares_no_sandbox_and_no_user(runs):
    needs_bubblewrap()
    kata = make_kata({"cases.yaml": CASES, "solution.py": DOUBLE})
    assert grade(kata, program("print(2 * abs(int(input()) % 9999))")).counterexample
    hidden = {box for box, is_hidden in runs if is_hidden}
    others = {box for box, is_hidden in runs if not is_hidden}
    sealed = [is_hidden for box, is_hidden in runs if box in hidden]
    assert len(hidden) == 2  # The program's and the solution's.
    assert all(sealed)
    assert not runs[-1][1]
    if modes.can_switch_user():
        users = [box._setup["uid"] for box in hidden | others]
        assert len(set(users)) == len(users)


@pytest.mark.parametrize("source", [ALMOST, "print(0)"])
def test_without_bubblewrap_nothing_is_explained_after_a_hidden_case(runs, source):
    result = grade(make_kata({"cases.yaml": CASES}), program(source), sandbox="off")
    assert [is_hidden for _, is_hidden in runs].index(True) == len(runs) - 1
    assert bool(result.findings) == (source != ALMOST)


@pytest.mark.parametrize("source", [DOUBLE, ALMOST, "print(2 * abs(int(input())))", "print("])
def test_the_order_changes_no_result(source):
    needs_bubblewrap()
    kata = make_kata({"cases.yaml": CASES, "solution.py": DOUBLE})
    first, second = (grade(kata, program(source), sandbox=each) for each in ("off", "required"))
    assert [case.verdict for case in first.cases] == [case.verdict for case in second.cases]
    assert first._replace(cases=(), sandbox="") == second._replace(cases=(), sandbox="")


def test_only_staff_see_a_hidden_cases_time_and_memory():
    kata = make_kata({"cases.yaml": CASES})
    *visible, hidden = grade(kata, program(DOUBLE)).cases
    assert (hidden.seconds, hidden.memory_mb) == (None, None)
    assert all(case.memory_mb for case in visible)
    assert grade(kata, program(DOUBLE), reveal=True).cases[-1].memory_mb


def test_a_solution_that_never_ends_is_waited_for_once(runs, monkeypatch):
    monkeypatch.setattr(Limits, "wall", 0.5)
    kata = make_kata({"solution.py": "import time; time.sleep(20)"})
    for wrong in ("print(0)", "print(1)"):
        with pytest.raises(KataError, match=r"solution\.py"):
            grade(kata, program(wrong), jobs=1)
    solution = {box for box, _ in runs if "solution.py" in str(box.program.command)}
    assert 1 <= sum(box in solution for box, _ in runs) <= 2  # Its build, and one run.
