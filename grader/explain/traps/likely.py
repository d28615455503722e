"""Traps that are made only in part, or beside other mistakes."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.traps.exact import findings_of, may_name_traps
from grader.explain.traps.match import likely_match
from grader.explain.traps.peel import peeled

SOMETHING_ELSE = "Something else is wrong too: that does not account for every wrong answer."


def explain(attempt: Attempt) -> Iterator[Finding]:
    if not may_name_traps(attempt):
        return
    match = likely_match(
        peeled(attempt.judge, attempt.evidence), attempt.pool, single=attempt.found("line")
    )
    if match and not _depends_on_other_parts(attempt):
        yield from findings_of(attempt, match._replace(exact=False))
        if match.partial:
            yield Finding("something-else", SOMETHING_ELSE, Kind.GUESS)


def _depends_on_other_parts(attempt: Attempt) -> bool:
    """What is left over from one part of an input spoils the next, and may resemble any trap."""
    evidence = attempt.evidence
    wrong = [evidence.parts[n] for n in sorted(evidence.errors)]
    shared = [p for p in wrong if not p.whole and len(evidence.probes[p.probe].parts) > 1]
    cases = (attempt.pool.case_for(part.case.input) for part in shared[:: 1 + len(shared) // 4])
    alone = attempt.try_cases(list(filter(None, cases)))
    return sum(not each.failed for each in alone) > len(alone) / 2
