"""A program that is right on each problem of an input alone, but wrong when they come together."""

from collections.abc import Iterator, Sequence

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.inputs.example import can_illustrate, wrong_part
from grader.explain.output.spacing import squeezed
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Input

MOST_BLOCKS = 30


def explain(attempt: Attempt) -> Iterator[Finding]:
    """Where the kata has no `split`, the problems are the blocks of the inputs' shape."""
    shape = attempt.pool.shape
    if attempt.quick or attempt.pool.model.has("split") or not (shape and attempt.pool.layout):
        return
    for failure in [each for each in attempt.failures if each.case.small][:1]:
        blocks = shape.problems(failure.case.input)
        if 1 < len(blocks) <= MOST_BLOCKS:
            alone = _right_output_alone(attempt, failure.case, blocks)
            if alone is not None and _goes_wrong_later(failure.output, alone):
                yield Finding("carry-over", failure=failure)


def in_the_example(attempt: Attempt, failure: Outcome) -> Iterator[Finding]:
    """Where the kata's parts are known, the problem is the one that the example gets wrong."""
    part = wrong_part(attempt, failure) if can_illustrate(failure) else None
    if not (part and part.number and (case := attempt.pool.case_for(part.input))):
        return
    # Each is run twice, as a program that fails at random would seem to do this.
    again = attempt.runner.run([failure.case] * 2)
    attempt.budget.renew(at_least=1)
    if all(each.output == failure.output for each in again) and all(
        _right_output_alone(attempt, case, [case.input]) is not None for _ in again
    ):
        yield Finding("carry-over/part")


def _right_output_alone(attempt: Attempt, case: Case, problems: Sequence[Input]) -> str | None:
    """What the program prints for each problem in a run of its own, if that answers the case."""
    runs = attempt.runner.try_cases([case] * len(problems), instead=problems)
    joined = "".join(each.output.rstrip("\n") + "\n" for each in runs)
    is_wrong = runs[0].failed if len(runs) == 1 else attempt.judge.objection(case, joined.encode())
    return None if is_wrong else joined


def _goes_wrong_later(together: str, alone: str) -> bool:
    """Nothing is left over before the first problem. Other layout or order is another mistake."""
    starts_alike = together.split()[:1] == alone.split()[:1]
    differs = sorted(squeezed(together)) != sorted(squeezed(alone))
    return starts_alike and differs and not squeezed(alone).startswith(squeezed(together))
