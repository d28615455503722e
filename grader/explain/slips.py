"""Well-known slips of a language. One that is in the source is told only if it does harm."""

import re
from collections.abc import Iterator, Mapping, Sequence

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind, Place
from grader.explain.source import Source, read_sources
from grader.judge.verdicts import Outcome
from grader.result import Verdict
from grader.run.compiler import CompileError

FIRST_TRIED = 3  # Failing cases.
MOST_PLACES = 5


def explain(attempt: Attempt) -> Iterator[Finding]:
    for source in attempt.once(read_sources) if attempt.failures and attempt.guide.slips else ():
        for slip in attempt.guide.slips:
            if matches := list(source.search(slip["match"])):
                yield from _borne_out(attempt, source, slip, matches)
            if attempt.explained:
                return


def _borne_out(
    attempt: Attempt, source: Source, slip: Mapping[str, str], matches: Sequence[re.Match[str]]
) -> Iterator[Finding]:
    def finding(match: re.Match[str], failure: Outcome, complete: bool) -> Finding:
        place = Place(source.name, source.text.count("\n", 0, _span(match)[0]) + 1)
        told = Finding(slip["id"], slip["message"], Kind.CAUSE, place=place, failure=failure)
        return told._replace(
            advice=slip.get("advice", ""),
            complete=complete,
            hides_traps=bool(slip.get("hides_traps")),
        )

    def repaired(some: Sequence[re.Match[str]], outcomes: Sequence[Outcome]) -> list[Outcome]:
        """Those of the failures that are gone once these places are repaired."""
        text = source.text
        for match in reversed(some):
            start, end = _span(match)
            text = text[:start] + match.expand(slip["repair"]) + text[end:]
        try:
            program = attempt.variant(files={source.name: text.encode()})
        except CompileError:
            return []
        attempt.renew_budget()
        now = attempt.try_cases([each.case for each in outcomes], program) if program else []
        return [old for old, new in zip(outcomes, now, strict=False) if _is_better(new, old)]

    if "error" in slip:
        crashes = [each for each in attempt.failures if re.search(slip["error"], each.error)]
        if crashes:
            yield finding(matches[0], crashes[0], len(crashes) == len(attempt.failures))
            return
    if "repair" not in slip or attempt.quick:
        return
    failures = [each for each in attempt.failures if not each.case.large][:FIRST_TRIED]
    if mended := repaired(matches, failures):
        alone = (m for m in matches[:MOST_PLACES] if len(matches) > 1 and repaired([m], mended))
        # Another mistake may only show on the larger cases.
        rest = [each for each in attempt.failures[len(failures) :] if each.case.small][
            -FIRST_TRIED:
        ]
        complete = len(mended) + len(repaired(matches, rest)) == len(failures) + len(rest)
        complete &= all(each.verdict == Verdict.WRONG_ANSWER for each in attempt.failures)
        yield finding(next(alone, matches[0]), mended[0], complete)


def _is_better(new: Outcome, old: Outcome) -> bool:
    ended_badly = old.verdict != Verdict.WRONG_ANSWER
    return not new.failed or (ended_badly and new.verdict == Verdict.WRONG_ANSWER)


def _span(match: re.Match[str]) -> tuple[int, int]:
    return match.span("here" if "here" in match.re.groupindex else 0)
