"""Traps that are made only in part, or beside other mistakes."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.observations import differs_alone, probe_evidence
from grader.explain.probes.evidence import Evidence
from grader.explain.source.slips import harmful_slips
from grader.explain.traps.exact import findings_of
from grader.explain.traps.match import exact_match, likely_match
from grader.explain.traps.normalise import normalised


def explain(attempt: Attempt, single: bool = False) -> Iterator[Finding]:
    if not (attempt.pool.traps and probe_evidence(attempt).errors):
        return
    is_carried_over = differs_alone(attempt)
    evidence = _one_part_at_a_time(attempt) if is_carried_over else probe_evidence(attempt)
    if match := likely_match(normalised(attempt.judge, evidence), attempt.pool, single):
        yield from findings_of(attempt, match._replace(exact=False))
        if match.partial or is_carried_over:
            yield Finding("something-else")


def only_mistake(attempt: Attempt) -> Iterator[Finding]:
    """For a program that one small change mends, and that therefore has at most one trap."""
    return explain(attempt, single=True)


def beneath_a_slip(attempt: Attempt) -> Iterator[Finding]:
    """The traps that are left once the first slip has been repaired."""
    repaired = next((slip.repaired for slip in harmful_slips(attempt) if slip.repaired), None)
    if repaired and attempt.pool.traps:
        evidence = normalised(attempt.judge, probe_evidence(attempt, repaired))
        if match := exact_match(evidence, attempt.pool):
            yield from findings_of(attempt, match._replace(exact=False))


def _one_part_at_a_time(attempt: Attempt) -> Evidence:
    probes, seen = attempt.pool.probes, probe_evidence(attempt).outcomes
    alone = [index for index, probe in enumerate(probes) if len(probe.parts) == 1]
    new = [index for index in alone if index not in seen]
    ran = attempt.runner.within_budget([probes[index].case for index in new])
    outcomes = {**seen, **dict(zip(new, ran, strict=False))}
    return Evidence(attempt.judge, probes, {n: outcomes[n] for n in alone if n in outcomes})
