"""The one character that a program cannot deal with, found by taking each out of the input."""

import re
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.quoting import quoted
from grader.judge.verdicts import Outcome
from grader.load.kata.scripts import with_text

MOST = 10  # Characters.
TRIED = 3  # Cases.


def explain(attempt: Attempt) -> Iterator[Finding]:
    passing = [each for each in attempt.outcomes if not each.failed and each.case.small]
    failures = [each for each in attempt.failures if each.case.small]
    if attempt.quick or attempt.of_calls or not (passing and failures):
        return
    suspects = set.intersection(*map(_signs, failures)).difference(*map(_signs, passing))
    guilty = [
        sign
        for sign in sorted(suspects)[:MOST]
        if all(_passes_without(attempt, each, sign) for each in failures[:TRIED])
    ]
    if len(guilty) == 1:
        found = Finding("when-symbol", {"symbol": quoted(guilty[0])})
        yield found._replace(shows=lambda outcome: guilty[0] in outcome.case.input.text())


def _signs(outcome: Outcome) -> set[str]:
    """A minus or a point is part of a number."""
    return set(re.findall(r"(?![-.]\d)[^\w\s]", outcome.case.input.text()))


def _passes_without(attempt: Attempt, failure: Outcome, sign: str) -> bool:
    given = failure.case.input
    case = attempt.pool.case_for(with_text(given, given.text().replace(sign, "")))
    return bool(
        case and case.answer.text().strip() and not attempt.runner.try_cases([case])[0].failed
    )
