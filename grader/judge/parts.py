"""One result for a kata of several programs, from those of its parts."""

import math
from collections.abc import Sequence
from fractions import Fraction

from grader.judge.score import case_weights, plain_number, score
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case
from grader.load.kata.kata import Kata
from grader.load.kata.translation import labels
from grader.load.submission import Submission
from grader.result import PART_MISSING, GroupResult, Note, Result, Verdict, in_part


def missing_part(
    part: Kata, cases: Sequence[Case], whole: Submission, sandbox: str, reason: str
) -> Result:
    """It has no file, and nothing was built."""
    result = score(part, whole, sandbox, [Outcome(case, Verdict.COMPILE_ERROR) for case in cases])
    note = Note(PART_MISSING, reason, rank=-1)
    result = result._replace(file="", source_hash="", left_out=())
    return result._replace(verdict=Verdict.COMPILE_ERROR, notes=(note,))


def combined(kata: Kata, submission: Submission, results: Sequence[Result]) -> Result:
    """Each part is a group that is worth its share. Its hidden cases may be yet to come."""
    cases, groups, earned, possible = [], [], Fraction(), Fraction()
    for part, result in zip(kata.parts, results, strict=True):
        scale = kata.scoring.groups[part.name] / (sum(case_weights(part).values()) or 1)
        for case in result.cases:
            points, most = (plain_number(scale * _exact(n)) for n in (case.points, case.max_points))
            name = in_part(part.name, case.name)
            cases.append(case._replace(name=name, group=part.name, points=points, max_points=most))
        own, total = (scale * _exact(n) for n in (result.points, result.max_points))
        if len(result.cases) == len(part.cases) and result.max_points:  # No rounding may remain.
            total = kata.scoring.groups[part.name]
            own = total * _exact(result.points) / _exact(result.max_points)
        earned, possible = earned + own, possible + total
        passed = sum(case.verdict == Verdict.PASSED for case in result.cases)
        sums = plain_number(own), plain_number(total)
        groups += [GroupResult(part.name, passed, len(result.cases), *sums)] if result.cases else []
    placed = [
        result._replace(submission=submission.parts[part.name].folder)
        for part, result in zip(kata.parts, results, strict=True)
    ]
    present = [each for each in placed if each.file]
    failing = [each for each in (*present, *placed) if each.verdict != Verdict.PASSED]
    lead = next((each for each in present if each.counterexample), None)
    lead = lead or next((each for each in failing if each.file), present[0])
    of_parts = [(in_part(p.kata, a), in_part(p.kata, b)) for p in placed for a, b in p.labels]
    whole = Result(
        kata=kata.name,
        language=lead.language,
        sandbox=lead.sandbox,
        verdict=failing[0].verdict if failing else Verdict.PASSED,
        score=plain_number(Fraction(math.floor(1000 * earned / possible), 10)) if possible else 0,
        points=plain_number(earned),
        max_points=plain_number(possible),
        cases=tuple(cases),
        groups=tuple(groups),
        title=kata.title,
        language_name=lead.language_name,
        file=lead.submission + lead.file,
        kata_hash=kata.hash,
        source_hash=submission.hash,
        left_out=submission.left_out,
        labels=labels(kata.folder, [kata.title]) + tuple(of_parts),
        revealed=tuple(
            example._replace(case=in_part(each.kata, example.case))
            for each in placed
            for example in each.revealed
        ),
    )
    return whole.with_parts([each._replace(revealed=()) for each in placed])


def _exact(points: float) -> Fraction:
    return Fraction(points).limit_denominator(10**7)
