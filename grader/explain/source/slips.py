"""Well-known slips of a language. One that is in the source is told only if it does harm."""

import bisect
import contextlib
import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.budget import OutOfBudget
from grader.explain.finding import Finding
from grader.explain.guide import Rule
from grader.explain.observations import observation
from grader.explain.runner import FINISHED
from grader.explain.source.files import Source, read_sources
from grader.judge.verdicts import Outcome
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program

TRIED = 3  # Cases of each kind.
MOST_ALONE = 3
Matches = Sequence[re.Match[str]]


class Slip(NamedTuple):
    rule: Rule
    source: Source
    match: re.Match[str]
    failure: Outcome | None = None  # One that it causes. A guess has none.
    causes_all: bool = False
    repaired: Program | None = None


def explain(attempt: Attempt) -> Iterator[Finding]:
    for slip in harmful_slips(attempt):
        yield Finding(
            "slip" if slip.failure else "slip/guess",
            {name: _brief(text or "") for name, text in slip.match.groupdict().items()},
            confidence="confirmed" if slip.failure else "likely",
            place=slip.source.place(_span(slip.match)[0]),
            complete=slip.causes_all,
            failure=slip.failure,
            rule=slip.rule,
        ).with_detail("hides-traps", slip.rule.hides_traps)


@observation
def harmful_slips(attempt: Attempt) -> list[Slip]:
    """As far as the first that causes every failure."""
    found: list[Slip] = []
    with contextlib.suppress(OutOfBudget):
        for source in read_sources(attempt) if attempt.failures and attempt.guide.slips else ():
            for rule in attempt.guide.slips:
                matches = list(source.search(rule.match))
                slips = (_confirm_slip(attempt, source, rule, m) for m in _sets(attempt, matches))
                if slip := next(filter(None, slips), None):
                    found.append(slip)
                    if slip.causes_all:
                        return found
    return found


def _sets(attempt: Attempt, matches: Matches) -> list[Matches]:
    """All at once and then, where a build is cheap, each alone: some of them may be right."""
    is_cheap = 1 < len(matches) <= MOST_ALONE and not attempt.guide.build_seconds
    return [matches] * bool(matches) + [[each] for each in matches if is_cheap]


def _confirm_slip(attempt: Attempt, source: Source, rule: Rule, matches: Matches) -> Slip | None:
    if crashes := [each for each in attempt.failures if re.search(rule.error, each.error)]:
        return Slip(rule, source, matches[0], crashes[0], crashes == attempt.failures)
    if rule.guess:
        return Slip(rule, source, matches[0])
    if rule.repair is None or attempt.quick:
        return None
    failures = [each for each in attempt.failures if not each.case.large]
    if rule.answer and not any(re.search(rule.answer, o.case.answer.text()) for o in failures):
        return None
    repaired = _repaired(attempt, source, rule, matches)
    if not (mended := _improved(attempt, repaired, failures[:TRIED])):
        return None
    ended_badly = [each for each in failures[:TRIED] if each.verdict not in FINISHED]
    if attempt.guide.checks and any(each not in mended for each in ended_badly):
        return None  # Where memory is unchecked, any change to a program may move a crash.
    # It is no luck if it spoils nothing, and if the program as written fails again.
    passing = [
        each for each in attempt.outcomes if each.verdict == Verdict.PASSED and not each.case.large
    ]
    kept = [*mended, *passing[:TRIED]]
    if _improved(attempt, repaired, kept) != kept or _improved(attempt, attempt.program, mended):
        return None
    # Another mistake may only show on the larger cases.
    rest = failures[TRIED:][-TRIED:]
    mends_all = mended == failures[:TRIED] and _improved(attempt, repaired, rest) == rest
    if rule.strict and not mends_all:
        return None
    culprit = _culprit(attempt, source, rule, matches, mended[0])
    causes_all = mends_all and attempt.wrong == attempt.failures
    return Slip(rule, source, culprit, mended[0], causes_all, repaired)


def _culprit(
    attempt: Attempt, source: Source, rule: Rule, matches: Matches, mended: Outcome
) -> re.Match[str]:
    """The matches are repaired from the top down. This is the one at which the case improves."""

    def is_enough(count: int) -> bool:
        return bool(_improved(attempt, _repaired(attempt, source, rule, matches[:count]), [mended]))

    return matches[bisect.bisect_left(range(1, len(matches)), True, key=is_enough)]


def _repaired(attempt: Attempt, source: Source, rule: Rule, matches: Matches) -> Program | None:
    text = source.text
    for match in reversed(matches):
        start, end = _span(match)
        text = text[:start] + rule.repaired(match) + text[end:]
    text = re.sub(rule.also_match, rule.also_repair, text)
    try:
        return attempt.builder.build(rule.variant, {source.name: text.encode()})
    except CompileError:
        return None


def _improved(attempt: Attempt, program: Program | None, outcomes: list[Outcome]) -> list[Outcome]:
    """Those on which this program passes, or at least gets as far as an answer where none came."""
    attempt.budget.renew()
    now = attempt.runner.try_cases([each.case for each in outcomes], program) if program else []
    return [old for old, new in zip(outcomes, now, strict=False) if _is_better(new, old)]


def _is_better(new: Outcome, old: Outcome) -> bool:
    ended_badly = old.verdict not in FINISHED
    return not new.failed or (ended_badly and new.verdict == Verdict.WRONG_ANSWER)


def _span(match: re.Match[str]) -> tuple[int, int]:
    return match.span("here" if "here" in match.re.groupindex else 0)


def _brief(code: str) -> str:
    return textwrap.shorten(code, 60, placeholder="...")
