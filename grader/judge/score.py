"""Points and percentages. Sums are exact, so 0.1 and 0.2 make 0.3."""

import math
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from grader.judge.verdicts import Outcome
from grader.load.kata import Kata
from grader.load.submission import Submission
from grader.result import CaseResult, GroupResult, Result, Verdict


def worth(kata: Kata) -> dict[str, Fraction]:
    """Each case's points or, with `groups`, its share of its group's weight."""
    totals: dict[str, Fraction] = defaultdict(Fraction)
    for case in kata.cases:
        totals[case.group] += case.points
    return {
        case.name: case.points * kata.groups[case.group] / totals[case.group]
        if kata.groups and case.points
        else case.points
        for case in kata.cases
    }


def score(kata: Kata, submission: Submission, sandbox: str, outcomes: Sequence[Outcome]) -> Result:
    most = worth(kata)

    def tally(some: Sequence[Outcome]) -> tuple[Fraction, Fraction]:
        earned = (most[each.case.name] for each in some if each.verdict == Verdict.PASSED)
        return sum(earned, Fraction()), sum((most[each.case.name] for each in some), Fraction())

    def points(some: Sequence[Outcome]) -> tuple[float, float]:
        earned, possible = tally(some)
        return plain_number(earned), plain_number(possible)

    grouped: dict[str, list[Outcome]] = {name: [] for name in kata.groups}
    for outcome in outcomes:
        grouped.setdefault(outcome.case.group, []).append(outcome)
    earned, possible = tally(outcomes)
    return Result(
        kata=kata.name,
        language=submission.language.id,
        sandbox=sandbox,
        verdict=next((each.verdict for each in outcomes if each.failed), Verdict.PASSED),
        score=plain_number(Fraction(math.floor(1000 * earned / possible), 10)),
        points=plain_number(earned),
        max_points=plain_number(possible),
        cases=tuple(
            CaseResult(
                each.case.name,
                each.verdict,
                *points([each]),
                each.seconds,
                each.memory_mb,
                each.case.group,
                each.case.hidden,
            )
            for each in outcomes
        ),
        groups=tuple(
            GroupResult(
                name, sum(o.verdict == Verdict.PASSED for o in some), len(some), *points(some)
            )
            for name, some in grouped.items()
            if some
        ),
        title=kata.title,
        language_name=submission.language.name,
        file=submission.main,
        kata_hash=kata.hash,
        source_hash=submission.hash,
    )


def plain_number(number: Fraction) -> float:
    return int(number) if number.denominator == 1 else float(number)
