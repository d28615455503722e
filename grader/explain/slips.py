"""Well-known slips of a language. One that is in the source is told only if it does harm."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from grader.explain.attempt import FINISHED, Attempt
from grader.explain.finding import Finding, Kind, Place
from grader.explain.source import Source, read_sources
from grader.judge.verdicts import Outcome
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program

TRIED = 3  # Cases of each kind.
MOST_PLACES = 5
Slip = Mapping[str, Any]
Matches = Sequence[re.Match[str]]


def explain(attempt: Attempt) -> Iterator[Finding]:
    for source in attempt.once(read_sources) if attempt.failures and attempt.guide.slips else ():
        for slip in attempt.guide.slips:
            matches = list(source.search(slip["match"]))
            if matches and (finding := _borne_out(attempt, source, slip, matches)):
                yield finding
            if attempt.explained:
                return


def _borne_out(attempt: Attempt, source: Source, slip: Slip, matches: Matches) -> Finding | None:
    def finding(match: re.Match[str], failure: Outcome, complete: bool) -> Finding:
        place = Place(source.name, source.text.count("\n", 0, _span(match)[0]) + 1)
        told = Finding(slip["id"], slip["message"], Kind.CAUSE, place=place, failure=failure)
        more = {"advice": slip.get("advice", ""), "hides_traps": slip.get("hides_traps", False)}
        return told._replace(complete=complete, **more)

    crashes = [
        each for each in attempt.failures if re.search(slip.get("error", "(?!)"), each.error)
    ]
    if crashes:
        return finding(matches[0], crashes[0], len(crashes) == len(attempt.failures))
    if "repair" not in slip or attempt.quick:
        return None
    failures = [each for each in attempt.failures if not each.case.large]
    repaired = _repaired(attempt, source, slip, matches)
    if not (mended := _better(attempt, repaired, failures[:TRIED])):
        return None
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
    tried = matches[:MOST_PLACES] if len(matches) > 1 else ()
    alone = (m for m in tried if _better(attempt, _repaired(attempt, source, slip, [m]), mended))
    return finding(
        next(alone, matches[0]), mended[0], complete and attempt.wrong == attempt.failures
    )


def _repaired(attempt: Attempt, source: Source, slip: Slip, matches: Matches) -> Program | None:
    text = source.text
    for match in reversed(matches):
        start, end = _span(match)
        text = text[:start] + match.expand(slip["repair"]) + text[end:]
    try:
        return attempt.variant(files={source.name: text.encode()})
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
