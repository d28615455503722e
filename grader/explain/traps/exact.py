"""Traps that account for everything that the program gets wrong."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.observations import probe_evidence
from grader.explain.traps.match import Match, exact_match
from grader.result import Confidence, Verdict


def explain(attempt: Attempt) -> Iterator[Finding]:
    if not attempt.pool.traps:
        return
    evidence = probe_evidence(attempt)
    if (match := exact_match(evidence, attempt.pool)) and match.exact:
        yield from findings_of(attempt, match)
    elif not evidence.errors:
        failed = [each for each in attempt.outcomes if each.verdict != Verdict.PASSED]
        if 0 < len(failed) < len(attempt.outcomes) and all(each.case.large for each in failed):
            for trap in attempt.pool.told_traps:
                if all(each.verdict == trap.verdict for each in failed):
                    yield Finding("trap/large-cases", confidence="likely", trap=trap)


def findings_of(attempt: Attempt, match: Match) -> Iterator[Finding]:
    named = {attempt.pool.form_traps[form] for form in match.forms}
    confidence: Confidence = "confirmed" if match.exact else "likely"
    found = Finding("trap", confidence=confidence, complete=match.exact, forms=match.forms)
    return (found._replace(trap=trap) for trap in attempt.pool.told_traps if trap.id in named)
