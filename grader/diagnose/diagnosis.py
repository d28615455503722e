"""Adds traps, notes and a counterexample to the result of a program that failed."""

from collections.abc import Sequence

from grader import cache
from grader.diagnose.evidence import Evidence, bare_numbers, observe, printed
from grader.diagnose.example import as_example, illustrate, smallest_failure
from grader.diagnose.matching import Match, best_match
from grader.diagnose.notes import general_notes, note
from grader.diagnose.pool import LivePool, Pool
from grader.judge.verdicts import Candidate, Outcome
from grader.load.kata import STORED_HINTS
from grader.load.traps import Trap
from grader.result import FoundTrap, Result, Verdict


def diagnose(
    result: Result, candidate: Candidate, outcomes: Sequence[Outcome], starter: bool, reveal: bool
) -> Result:
    examiner = candidate.examiner
    pool, traps = _pool_and_traps(candidate, outcomes, starter)
    failures = [outcome for outcome in outcomes if outcome.failed and not outcome.case.hidden]

    seen = observe(candidate, pool.probes, outcomes)
    outputs = {index: printed(outcome) for index, outcome in seen.items()}
    evidence = Evidence(examiner, pool.probes, outputs)
    match = None if starter else _explain(evidence, pool, traps)

    notes = [note("starter")] if starter else []
    if not (starter or (match and match.exact)):  # An exact match leaves nothing to explain.
        notes = general_notes(candidate, [each for each in outcomes if not each.case.hidden])

    named = {pool.form_traps[form] for form in match.forms} if match else set()
    if not (starter or evidence.errors):
        named = {trap.id for trap in traps if _only_large_cases_end_in(trap.verdict, outcomes)}
    found = [
        FoundTrap(
            trap.id, "confirmed" if match and match.exact else "likely", trap.hint, trap.title
        )
        for trap in traps
        if trap.id in named
    ]

    is_mystery = evidence.errors and not (found or notes)
    example, form = None, match.forms[0] if match else None
    if failure := smallest_failure(candidate, pool, evidence, seen, failures, form):
        example, further = illustrate(candidate, pool, failure)
        notes += further if is_mystery else []
    hidden = [each for each in outcomes if reveal and each.failed and each.case.hidden]
    return result._replace(
        traps=tuple(found),
        notes=tuple(notes),
        counterexample=example,
        unexplained=cache.digest(evidence.given)[:12] if is_mystery else "",
        revealed=tuple(map(as_example, hidden)),
    )


def _explain(evidence: Evidence, pool: Pool, traps: Sequence[Trap]) -> Match | None:
    whole_only = {trap.id for trap in traps if not trap.partial}
    match = best_match(evidence, pool, whole_only)
    bare = {n: bare_numbers(pool.probes[n], text) for n, text in evidence.outputs.items()}
    if (match and match.exact) or bare == evidence.outputs:
        return match
    # Prompts, labels or `2.0` may be all that is wrong, or may be hiding a trap.
    beneath = Evidence(evidence.examiner, pool.probes, bare)
    match = (match or best_match(beneath, pool, whole_only)) if beneath.errors else None
    return match and match._replace(exact=False)


def _pool_and_traps(
    candidate: Candidate, outcomes: Sequence[Outcome], starter: bool
) -> tuple[Pool, Sequence[Trap]]:
    kata = candidate.examiner.kata
    if (kata.folder / STORED_HINTS).exists() and not kata.traps:
        from grader.diagnose.stored import StoredPool

        stored = StoredPool(kata.folder / STORED_HINTS)
        return stored, stored.traps
    traps = () if starter else kata.traps  # A student's first run need not wait for the forms.
    return LivePool(candidate.examiner, [outcome.case for outcome in outcomes], traps), traps


def _only_large_cases_end_in(verdict: Verdict | None, outcomes: Sequence[Outcome]) -> bool:
    failed = [outcome for outcome in outcomes if outcome.verdict != Verdict.PASSED]
    return len(failed) < len(outcomes) and all(
        o.case.large and o.verdict == verdict for o in failed
    )
