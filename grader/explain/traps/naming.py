"""The explainer for traps."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt, Finding
from grader.explain.traps.evidence import Evidence, bare_numbers
from grader.explain.traps.match import Match, best_match
from grader.result import Verdict


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.explained:
        return
    pool = attempt.pool
    if match := _match(attempt):
        named = {pool.form_traps[form] for form in match.forms}
        for trap in (trap for trap in pool.traps if trap.id in named):
            found = Finding(
                trap.id, trap.hint, "confirmed" if match.exact else "likely", trap.title
            )
            yield found._replace(forms=match.forms, complete=match.exact)
    elif not attempt.evidence.errors:
        failed = [each for each in attempt.outcomes if each.verdict != Verdict.PASSED]
        if 0 < len(failed) < len(attempt.outcomes) and all(each.case.large for each in failed):
            for trap in pool.traps:
                if all(each.verdict == trap.verdict for each in failed):
                    yield Finding(trap.id, trap.hint, "likely", trap.title)


def _match(attempt: Attempt) -> Match | None:
    evidence, pool = attempt.evidence, attempt.pool
    match = best_match(evidence, pool)
    bare = {n: bare_numbers(pool.probes[n], text) for n, text in evidence.outputs.items()}
    if (match and match.exact) or bare == evidence.outputs:
        return match
    # Prompts, labels or `2.0` may be all that is wrong, or may be hiding a trap.
    beneath = Evidence(attempt.judge, pool.probes, evidence.outcomes, bare)
    match = (match or best_match(beneath, pool)) if beneath.errors else None
    return match and match._replace(exact=False)
