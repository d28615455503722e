"""Traps that account for everything that the program gets wrong."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.traps.match import Match, exact_match
from grader.result import Verdict


def explain(attempt: Attempt) -> Iterator[Finding]:
    if not may_name_traps(attempt):
        return
    if (match := exact_match(attempt.evidence, attempt.pool)) and match.exact:
        yield from findings_of(attempt, match)
    elif not attempt.evidence.errors:
        failed = [each for each in attempt.outcomes if each.verdict != Verdict.PASSED]
        if 0 < len(failed) < len(attempt.outcomes) and all(each.case.large for each in failed):
            for trap in attempt.pool.traps:
                if all(each.verdict == trap.verdict for each in failed):
                    yield Finding(trap.id, trap.hint, Kind.CAUSE, "likely", title=trap.title)


def may_name_traps(attempt: Attempt) -> bool:
    return bool(attempt.pool.traps) and not any(each.hides_traps for each in attempt.findings)


def findings_of(attempt: Attempt, match: Match) -> Iterator[Finding]:
    named = {attempt.pool.form_traps[form] for form in match.forms}
    for trap in (trap for trap in attempt.pool.traps if trap.id in named):
        found = Finding(trap.id, trap.hint, Kind.CAUSE, "confirmed" if match.exact else "likely")
        yield found._replace(title=trap.title, forms=match.forms, complete=match.exact)
