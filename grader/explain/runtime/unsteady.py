"""A program that answers differently each time. Nothing else that it does is evidence."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.result import Verdict

MESSAGE = (
    "Your program prints different things each time that it is run on the same input. Look for a "
    "variable that is used before it is given a value, or for random numbers or the time."
)
ADVICE = "Run it twice on one input, and compare."


def explain(attempt: Attempt) -> Iterator[Finding]:
    wrong = [o for o in attempt.failures if o.verdict == Verdict.WRONG_ANSWER and o.case.small]
    some = [*wrong[:1], *wrong[1:][-1:]]
    for before, now in zip(some, attempt.try_cases([each.case for each in some]), strict=True):
        if now.output != before.output and now.verdict != Verdict.TIME_LIMIT:
            yield Finding("unsteady", MESSAGE, advice=ADVICE, hides_traps=True)
            return
