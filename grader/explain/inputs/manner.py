"""The way in which a run fails, which a smaller input must not change."""

import re
from collections.abc import Hashable
from decimal import Decimal

from grader.explain.attempt import Attempt
from grader.explain.source.places import crash_place
from grader.judge.verdicts import Outcome
from grader.numerals import is_number
from grader.result import Verdict

EXCEPTION = re.compile(r"\b\w*(?:Error|Exception)\b")


def manner_of(attempt: Attempt, outcome: Outcome) -> Hashable:
    """Equal for two failures that one mistake is likely to be behind."""
    if outcome.verdict == Verdict.RUNTIME_ERROR:
        names = frozenset(EXCEPTION.findall(outcome.error))
        return outcome.verdict, crash_place(attempt, outcome.error), names, outcome.status
    if outcome.verdict != Verdict.WRONG_ANSWER or attempt.pool.model.has("shrink"):
        return outcome.verdict  # The kata's own inputs are valid, whichever mistake they show.
    expected, actual = outcome.instead or (outcome.case.answer.text(), outcome.output)
    is_nothing = not actual.strip() or bool(outcome.reply and actual == "None")
    return outcome.verdict, bool(outcome.instead), is_nothing, _direction(attempt, expected, actual)


def _direction(attempt: Attempt, expected: str, actual: str) -> Hashable:
    """Which of a few answers is missed, or which way a single number is off."""
    answers = [each.case.answer.key for each in attempt.outcomes]
    if len(set(answers)) <= len(answers) / 3:
        return expected.strip()
    if is_number(expected.strip()) and is_number(actual.strip()):
        return Decimal(actual).compare(Decimal(expected))
    return None
