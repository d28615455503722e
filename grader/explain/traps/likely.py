"""Traps that are made only in part, or beside other mistakes."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.inputs.carry_over import differs_alone
from grader.explain.probes.evidence import Evidence
from grader.explain.traps.exact import findings_of, may_name_traps
from grader.explain.traps.match import exact_match, likely_match
from grader.explain.traps.normalise import peeled

SOMETHING_ELSE = "Something else is wrong too: that does not account for every wrong answer."


def explain(attempt: Attempt) -> Iterator[Finding]:
    repaired = next((f.repaired for f in attempt.findings if f.repaired), None)
    if attempt.explained and (attempt.names_a_trap or not repaired):
        return
    if repaired and attempt.pool.traps and not (attempt.explained or attempt.found("unsteady")):
        evidence = peeled(attempt.judge, attempt.evidence_of(repaired))
        if match := exact_match(evidence, attempt.pool):
            yield from findings_of(attempt, match._replace(exact=False))
            return
    if not (may_name_traps(attempt) and attempt.evidence.errors):
        return
    is_carried_over = differs_alone(attempt)
    evidence = _one_part_at_a_time(attempt) if is_carried_over else attempt.evidence
    is_single = any(f.id == "line" and f.confidence == "confirmed" for f in attempt.findings)
    evidence = peeled(attempt.judge, evidence)
    if match := likely_match(evidence, attempt.pool, is_single or attempt.explained):
        yield from findings_of(attempt, match._replace(exact=False))
        if match.partial or is_carried_over:
            yield Finding("something-else", SOMETHING_ELSE, Kind.GUESS)


def _one_part_at_a_time(attempt: Attempt) -> Evidence:
    probes, seen = attempt.pool.probes, attempt.evidence.outcomes
    alone = [index for index, probe in enumerate(probes) if len(probe.parts) == 1]
    new = [index for index in alone if index not in seen]
    ran = attempt.within_budget([probes[index].case for index in new])
    outcomes = {**seen, **dict(zip(new, ran, strict=False))}
    return Evidence(attempt.judge, probes, {n: outcomes[n] for n in alone if n in outcomes})
