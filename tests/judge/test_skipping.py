"""When `grade` gives up on a program that runs out of time, and what that has cost."""

from types import SimpleNamespace

import pytest

from grader import grade
from grader.judge.skipping import unless_hopeless
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Input
from grader.result import Verdict
from grader.run.sandbox.box import Limits
from tests.explain.support import bare
from tests.support import program

LIMIT, FOR_EVER = 10, 99


class Timed:
    """Stands in for a judge and a program. Each input is the seconds that it takes."""

    language = SimpleNamespace(time_factor=1)

    def __init__(self, jobs):
        self.jobs, self.spent = jobs, 0

    def limits(self, program, case):
        return Limits(LIMIT, 0)

    def run(self, given, limits):
        seconds = int(given.text())
        self.spent += min(seconds, limits.cpu)
        return SimpleNamespace(exceeded="cpu" if seconds > limits.cpu else "")

    def outcomes(self, program, cases):
        runs = ((case, self.run(case.input, Limits(LIMIT, 0))) for case in cases)
        return [Outcome(c, Verdict.TIME_LIMIT if r.exceeded else Verdict.PASSED) for c, r in runs]


def graded(visible, hidden=(), jobs=1):
    """The verdicts' first letters, and the time limits that they took."""
    timed, outcomes = Timed(jobs), []
    for some in filter(None, (visible, hidden)):
        numbered = enumerate(some, len(outcomes))
        cases = [Case(str(n), Input.of(f"{each:02}"), None) for n, each in numbered]
        outcomes += unless_hopeless(timed, timed, cases, list(outcomes))
    return "".join(each.verdict.value[0] for each in outcomes), timed.spent / LIMIT


@pytest.mark.parametrize("jobs", [1, 2, 16])
@pytest.mark.parametrize("visible", [1, 2, 3, 12])
def test_a_program_that_never_ends_costs_under_two_limits(jobs, visible):
    verdicts, limits = graded([FOR_EVER] * visible, [FOR_EVER] * (12 - visible), jobs)
    assert verdicts == "t" + "s" * 11
    assert limits < 2


@pytest.mark.parametrize(
    ("seconds", "verdicts"),
    [
        ([FOR_EVER, 1, 9, 9, 9], "tpppp"),
        ([FOR_EVER, FOR_EVER, 1, 9, 9], "ttppp"),
        ([FOR_EVER, 9, 1, 9, 9], "tpppp"),
        ([1, FOR_EVER, FOR_EVER, 9, 9], "pttpp"),
        ([1, 1, 1, FOR_EVER, FOR_EVER, FOR_EVER, 1], "pppttts"),
    ],
)
def test_one_that_finishes_anything_gets_the_whole_limit_until_three_time_outs(seconds, verdicts):
    assert graded(seconds)[0] == verdicts


def test_passes_that_a_shared_run_has_confirmed_show_that_the_program_can_end(monkeypatch):
    def first_confirmed(_judge, _program, cases):
        return [Outcome(cases[0], Verdict.PASSED)], cases[1:]

    monkeypatch.setattr("grader.judge.judge.Judge.confirmed_passes", first_confirmed)
    monkeypatch.setattr("grader.judge.skipping._outlasts_a_brief_try", lambda *_: True)
    folder = bare("print(input())", ["0", "1", "22", "333", "4444"])
    source = program("n = input()\nwhile n == '1':\n    pass\nprint(n)")
    verdicts = [each.verdict for each in grade(folder, source, may_skip=True).cases]
    assert verdicts == ["passed", "time-limit", "passed", "passed", "passed"]
