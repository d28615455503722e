"""Choosing the failing input to show, and drawing it."""

import itertools
from collections.abc import Mapping, Sequence

from grader.diagnose.evidence import Evidence, Unit, printed
from grader.diagnose.notes import note
from grader.diagnose.pool import LivePool, Pool
from grader.diagnose.shrinking import SHRINKABLE, Shrinker
from grader.judge.verdicts import Candidate, Outcome
from grader.result import Counterexample, Note, Verdict

PARTS_TRIED = 3


def smallest_failure(
    candidate: Candidate,
    pool: Pool,
    evidence: Evidence,
    seen: Mapping[int, Outcome],
    failures: Sequence[Outcome],
    form: int | None,
) -> Outcome | None:
    """An input on which the program was really seen to fail, showing `form` if there is one."""
    shown = evidence.errors if form is None else evidence.fits(pool, [(form,)])[form,].hits
    units = [unit for n, unit in enumerate(evidence.units) if (shown or evidence.errors) >> n & 1]
    units = [unit for unit in units if seen[unit.probe].verdict in SHRINKABLE]
    alone = (_alone(candidate, pool, unit, seen[unit.probe]) for unit in units)
    tried = itertools.islice(filter(None, alone), PARTS_TRIED)
    whole = min([seen[unit.probe] for unit in units] or failures, key=_unwieldiness, default=None)
    start = next((outcome for outcome in tried if outcome.verdict in SHRINKABLE), whole)
    if start and start.verdict in SHRINKABLE and isinstance(pool, LivePool):
        source = pool.source((form,)) if form is not None and shown else None
        start = Shrinker(candidate, pool, source).shrink(start)
    if start and start.clipped and start.verdict == Verdict.WRONG_ANSWER:
        [again] = candidate.take([start.case], kept=candidate.limits(start.case.answer.size).output)
        return again if again.failed else start
    return start


def illustrate(
    candidate: Candidate, pool: Pool, failure: Outcome
) -> tuple[Counterexample, list[Note]]:
    """The example with a drawing of the part that goes wrong, and what that part alone shows."""
    example = as_example(failure)
    if failure.case.large or failure.verdict not in SHRINKABLE:
        return example, []
    probes = [probe for probe in pool.probes if probe.input == example.input]
    if not probes and isinstance(pool, LivePool):
        probes = pool.answer([example.input], "spare")
    part, notes = example.input, []
    if probes and len(probes[0].parts) > 1:
        evidence = Evidence(candidate.examiner, probes, {0: printed(failure)})
        unit = evidence.units[(evidence.errors & -evidence.errors).bit_length() - 1]
        if unit.part is None:
            return example, []
        part = unit.input
        if (case := pool.case_for(part)) and not candidate.take([case])[0].failed:
            notes.append(note("carry-over"))
    drawing, explanation = pool.picture(part)
    if part != example.input and (drawing or explanation):
        explanation = f"This is part {probes[0].parts.index(part) + 1} of the input. {explanation}"
    return example._replace(drawing=drawing, explanation=explanation.strip()), notes


def as_example(failure: Outcome) -> Counterexample:
    case = failure.case
    texts = case.input.text(), case.answer.text(), failure.output
    return Counterexample(*texts, failure.verdict, case.name, failure.error)


def _alone(candidate: Candidate, pool: Pool, unit: Unit, seen: Outcome) -> Outcome | None:
    """How the program does on this part when it is the whole input."""
    if len(pool.probes[unit.probe].parts) == 1:
        return seen
    case = pool.case_for(unit.input) if unit.part is not None else None
    return case and candidate.take([case])[0]


def _unwieldiness(outcome: Outcome) -> tuple[bool, int]:
    return outcome.verdict not in SHRINKABLE, outcome.case.input.size
