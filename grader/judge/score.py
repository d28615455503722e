"""Points and percentages. Sums are exact, so 0.1 and 0.2 make 0.3."""

import math
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from grader.judge.verdicts import Outcome
from grader.load.kata.kata import Kata
from grader.load.kata.translation import labels
from grader.load.submission import Submission
from grader.result import CaseResult, GroupResult, Note, Result, Verdict


def case_weights(kata: Kata) -> dict[str, Fraction]:
    """Each case's points or, with `groups`, its share of its group's weight."""
    totals: dict[str, Fraction] = defaultdict(Fraction)
    for case in kata.cases:
        totals[case.group] += case.points
    return {
        case.name: case.points * kata.scoring.groups[case.group] / totals[case.group]
        if kata.scoring.groups and case.points
        else case.points
        for case in kata.cases
    }


def score(
    kata: Kata,
    submission: Submission,
    sandbox: str,
    outcomes: Sequence[Outcome],
    broken_rules: Sequence[Note] = (),
) -> Result:
    most = case_weights(kata)
    left = Fraction(1)  # The share of each case's points that broken rules leave.
    unpaid = _unpaid(kata, outcomes)

    def earns(outcome: Outcome) -> Fraction:
        share = Fraction(1) if outcome.verdict == Verdict.PASSED else outcome.share
        return most[outcome.case.name] * share * (outcome.case.name not in unpaid)

    def points(some: Sequence[Outcome]) -> tuple[Fraction, Fraction]:
        earned = sum(map(earns, some), Fraction())
        return left * earned, sum((most[each.case.name] for each in some), Fraction())

    def of_case(outcome: Outcome) -> CaseResult:
        case = outcome.case
        earned, share = plain_number(left * earns(outcome)), plain_number(outcome.share)
        measures = outcome.seconds, outcome.memory_mb, case.group, case.hidden
        return CaseResult(
            case.name, outcome.verdict, earned, plain_number(most[case.name]), *measures, share
        )

    def of_group(name: str, some: Sequence[Outcome]) -> GroupResult:
        passed = sum(each.verdict == Verdict.PASSED for each in some)
        return GroupResult(name, passed, len(some), *map(plain_number, points(some)))

    grouped: dict[str, list[Outcome]] = {name: [] for name in kata.scoring.groups}
    for outcome in outcomes:
        grouped.setdefault(outcome.case.group, []).append(outcome)
    earned, possible = points(outcomes)
    verdict = next((each.verdict for each in outcomes if each.failed), Verdict.PASSED)
    if verdict == Verdict.COMPILE_ERROR:  # Some tests do not compile. The program itself may.
        verdict = Verdict.WRONG_ANSWER
    if broken_rules:
        # The cost is spread over the cases, since some course sites add those up themselves.
        left = (
            max(1 - kata.rules.rule_cost / 100 * possible / earned, Fraction()) if earned else left
        )
        verdict, earned = Verdict.RULE_BROKEN, left * earned
    return Result(
        kata=kata.name,
        language=submission.language.id,
        sandbox=sandbox,
        verdict=verdict,
        # The visible cases alone may be worth nothing.
        score=plain_number(Fraction(math.floor(1000 * earned / possible), 10)) if possible else 0,
        points=plain_number(earned),
        max_points=plain_number(possible),
        cases=tuple(map(of_case, outcomes)),
        groups=tuple(of_group(name, some) for name, some in grouped.items() if some),
        notes=tuple(broken_rules),
        title=kata.title,
        language_name=submission.language.name,
        file=submission.main,
        kata_hash=kata.hash,
        source_hash=submission.hash,
        hints=kata.hints,
        left_out=submission.left_out,
        labels=labels(kata.folder, [kata.title, *grouped, *(each.case.name for each in outcomes)]),
    )


def _unpaid(kata: Kata, outcomes: Sequence[Outcome]) -> set[str]:
    """The cases whose points depend on one that fails."""
    failed = [each.case for each in outcomes if each.verdict != Verdict.PASSED]
    names, groups = {case.name for case in failed}, {case.group for case in failed}
    unpaid = set()
    barred = {name for name, needed in kata.scoring.needs.items() if groups.intersection(needed)}
    barred |= groups.intersection(kata.scoring.all_or_nothing)
    for case in kata.cases:
        if case.group in barred:
            unpaid.add(case.name)
        elif case.name in names and case.group in kata.scoring.stop_at_failure:
            barred.add(case.group)
    return unpaid


def plain_number(number: Fraction) -> float:
    return int(number) if number.denominator == 1 else float(number)
