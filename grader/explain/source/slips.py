"""Well-known slips of a language. One that is in the source is told only if it does harm."""

import bisect
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from grader.explain.attempt import FINISHED, Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.source.files import Source, read_sources
from grader.judge.verdicts import Outcome
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program

TRIED = 3  # Cases of each kind.
Slip = Mapping[str, Any]
Matches = Sequence[re.Match[str]]


def explain(attempt: Attempt) -> Iterator[Finding]:
    for source in attempt.once(read_sources) if attempt.failures and attempt.guide.slips else ():
        for slip in attempt.guide.slips:
            matches = list(source.search(slip["match"]))
            if matches and (finding := confirm_slip(attempt, source, slip, matches)):
                yield finding
            if attempt.explained:
                return


def confirm_slip(attempt: Attempt, source: Source, slip: Slip, matches: Matches) -> Finding | None:
    def finding(match: re.Match[str], failure: Outcome, complete: bool) -> Finding:
        place = source.place(_span(match)[0])
        told = Finding(slip["id"], slip["message"], Kind.CAUSE, place=place, failure=failure)
        more = {"advice": slip.get("advice", ""), "hides_traps": slip.get("hides_traps", False)}
        return told._replace(complete=complete, **more)

    crashes = [
        each for each in attempt.failures if re.search(slip.get("error", "(?!)"), each.error)
    ]
    if crashes:
        return finding(matches[0], crashes[0], len(crashes) == len(attempt.failures))
    if slip.get("guess"):
        found = finding(matches[0], attempt.failures[0], False)
        return found._replace(kind=Kind.LINE, confidence="likely", failure=None)
    if "repair" not in slip or attempt.quick:
        return None
    failures = [each for each in attempt.failures if not each.case.large]
    repaired = _repaired(attempt, source, slip, matches)
    if not (mended := _better(attempt, repaired, failures[:TRIED])):
        return None
    ended_badly = [each for each in failures[:TRIED] if each.verdict not in FINISHED]
    if attempt.guide.checks and any(each not in mended for each in ended_badly):
        return None  # Where memory is unchecked, any change to a program may move a crash.
    # It is no luck if it spoils nothing, and if the program as written fails again.
    passing = [
        each for each in attempt.outcomes if each.verdict == Verdict.PASSED and not each.case.large
    ]
    kept = [*mended, *passing[:TRIED]]
    if _better(attempt, repaired, kept) != kept or _better(attempt, attempt.program, mended):
        return None
    # Another mistake may only show on the larger cases.
    rest = failures[TRIED:][-TRIED:]
    complete = mended == failures[:TRIED] and _better(attempt, repaired, rest) == rest
    culprit = _culprit(attempt, source, slip, matches, mended[0])
    found = finding(culprit, mended[0], complete and attempt.wrong == attempt.failures)
    return found._replace(repaired=repaired)


def _culprit(
    attempt: Attempt, source: Source, slip: Slip, matches: Matches, mended: Outcome
) -> re.Match[str]:
    """The one with which, repaired from the top down, the case first gets better."""

    def is_enough(count: int) -> bool:
        return bool(_better(attempt, _repaired(attempt, source, slip, matches[:count]), [mended]))

    return matches[bisect.bisect_left(range(1, len(matches)), True, key=is_enough)]


def _repaired(attempt: Attempt, source: Source, slip: Slip, matches: Matches) -> Program | None:
    text = source.text
    for match in reversed(matches):
        start, end = _span(match)
        text = text[:start] + match.expand(slip["repair"]) + text[end:]
    try:
        return attempt.variant(slip.get("variant", ""), {source.name: text.encode()})
    except CompileError:
        return None


def _better(attempt: Attempt, program: Program | None, outcomes: list[Outcome]) -> list[Outcome]:
    """Those on which this program passes, or at least gets as far as an answer where none came."""
    attempt.renew_budget()
    now = attempt.try_cases([each.case for each in outcomes], program) if program else []
    return [old for old, new in zip(outcomes, now, strict=False) if _is_better(new, old)]


def _is_better(new: Outcome, old: Outcome) -> bool:
    ended_badly = old.verdict not in FINISHED
    return not new.failed or (ended_badly and new.verdict == Verdict.WRONG_ANSWER)


def _span(match: re.Match[str]) -> tuple[int, int]:
    return match.span("here" if "here" in match.re.groupindex else 0)
