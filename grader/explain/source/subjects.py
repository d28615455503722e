"""Which of the student's functions each case is about, where cases call functions or test them."""

from grader.explain.attempt import Attempt
from grader.explain.finding import Focus, Place
from grader.explain.observations import observation
from grader.explain.source.search.build import own_files
from grader.explain.source.search.reach import Function, functions_in, reached
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case


@observation
def own_functions(attempt: Attempt) -> list[Function]:
    """Empty if every failing case runs the whole program."""
    if not attempt.guide.edits or all(each.case.input.runs_program for each in attempt.failures):
        return []
    return [each for syntax in own_files(attempt) for each in functions_in(syntax)]


def may_run(attempt: Attempt, function: Function, case: Case) -> bool:
    """A case that names no function may run any."""
    subjects = _subjects(attempt, attempt.judge.kind(case.input).code(case))
    return function in subjects or not subjects


def aimed_at_its_function(attempt: Attempt, focus: Focus) -> Focus:
    """So that the example of a finding in one function is not a call of another."""
    if not (function := _function_at(attempt, focus.place)):
        return focus

    def shows(outcome: Outcome) -> bool:
        return focus.shows(outcome) and may_run(attempt, function, outcome.case)

    showing = list(filter(shows, attempt.failures))
    if len(showing) in (0, len(attempt.failures)):
        return focus
    return focus._replace(failure=focus.failure or showing[0], shows=shows)


@observation
def _subjects(attempt: Attempt, code: str) -> list[Function]:
    return reached(own_functions(attempt), code)


def _function_at(attempt: Attempt, place: Place | None) -> Function | None:
    holding = (each for each in own_functions(attempt) if each.holds(place)) if place else iter(())
    return next(holding, None)
