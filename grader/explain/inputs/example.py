"""The failing input to show: the smallest that can be found, with a drawing."""

import itertools
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.inputs.shrinking import SHRINKABLE, alike, smaller_failures
from grader.explain.probes.evidence import Evidence, Part
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Input
from grader.result import Verdict

PARTS_TRIED = 3
CARRY_OVER = (
    "Your program is right on this part when it comes alone, but wrong when another comes with "
    "it. Is there a list or a counter that you set up once and never reset?"
)


def explain(attempt: Attempt) -> Iterator[Finding]:
    """Each example replaces the one before, so a plain one stands if the rest fails."""
    if attempt.failures:
        yield _example(min(attempt.failures, key=_unwieldiness))
    failure, form = _first_failure(attempt)
    if failure is None:
        return
    can_shrink = failure.case.plain and not (failure.reply and failure.reply.problem)
    if failure.verdict in SHRINKABLE and can_shrink and not attempt.quick:
        *_, failure = failure, *smaller_failures(attempt, failure, form)
        failure = failure if attempt.kata.solution else _smallest_stored(attempt, failure)
    if failure.clipped and failure.verdict == Verdict.WRONG_ANSWER:
        judge, program, case = attempt.judge, attempt.program, failure.case
        run = program.run(case.input, judge.limits(program, case))
        again = judge.outcome(program, case, run, kept=len(run.stdout))
        failure = again if again.failed else failure
    yield _example(failure)
    if failure.verdict in SHRINKABLE and failure.case.small:
        yield from _illustrated(attempt, failure)


def _first_failure(attempt: Attempt) -> tuple[Outcome | None, str | None]:
    """The simplest known failure, and the source of the named trap's form if it shows that."""
    lead = attempt.lead
    if (
        lead
        and lead.failure
        and not lead.failure.case.large
        and not attempt.pool.model.has("shrink")
    ):
        return lead.failure, None
    evidence, pool = attempt.evidence, attempt.pool
    verdicts = [lead.failure.verdict] if lead and lead.failure else SHRINKABLE
    form = next((finding.forms[:1] for finding in attempt.findings if finding.forms), ())
    shown = evidence.fits(pool, [form])[form].hits if form else None
    parts = [evidence.parts[n] for n in sorted(shown or evidence.errors)]
    parts = [part for part in parts if evidence.outcomes[part.probe].verdict in verdicts]
    wholes = [evidence.outcomes[part.probe] for part in parts]
    wholes = (
        wholes
        or [each for each in attempt.failures if each.verdict in verdicts]
        or attempt.failures
    )
    tried = itertools.islice(filter(None, (_alone(attempt, part) for part in parts)), PARTS_TRIED)
    failure = next((outcome for outcome in tried if outcome.verdict in verdicts), None)
    source = pool.source(form) if shown and pool.forms else None
    return failure or min(wholes, key=_unwieldiness, default=None), source


def _smallest_stored(attempt: Attempt, failure: Outcome) -> Outcome:
    """A handout cannot answer a new input, but holds variations. They may not show a named trap."""
    if attempt.names_a_trap or not attempt.pool.variations_are_valid:
        return failure
    return min([failure, *filter(alike(attempt, failure), attempt.variations)], key=_unwieldiness)


def _illustrated(attempt: Attempt, failure: Outcome) -> Iterator[Finding]:
    """The example with a drawing of the part that goes wrong, and what that part alone shows."""
    pool, part, opening = attempt.pool, failure.case.input, ""
    probes = [p for p in pool.probes if p.case.input.key == part.key] or pool.probes_of([part])
    if probes and len(probes[0].parts) > 1:
        evidence = Evidence(attempt.judge, probes, {0: failure})
        wrong = evidence.parts[min(evidence.errors, default=-1)]
        if wrong.whole:
            return
        part = wrong.case.input
        opening = f"This is part {probes[0].parts.index(part) + 1} of the input. "
        if _is_carried_over(attempt, failure, part):
            yield Finding("carry-over", CARRY_OVER, Kind.CAUSE)
    drawing, explanation = pool.picture(part)
    if drawing or explanation:
        yield _example(failure, drawing, (opening + explanation).strip())


def _is_carried_over(attempt: Attempt, together: Outcome, part: Input) -> bool:
    """Each is run again, as a program that fails at random would seem to do this."""
    case = attempt.pool.case_for(part)
    if not case or any(f.kind == Kind.CAUSE or f.id == "unsteady" for f in attempt.findings):
        return False
    attempt.renew_budget(at_least=1)
    *alone, one, other = attempt.try_cases([case, case, together.case, together.case])
    return not any(each.failed for each in alone) and one.output == other.output == together.output


def _example(failure: Outcome, drawing: str = "", explanation: str = "") -> Finding:
    example = failure.as_example()._replace(drawing=drawing, explanation=explanation)
    return Finding("example", "", example=example)


def _alone(attempt: Attempt, part: Part) -> Outcome | None:
    """How the program does on this part when it is the whole input."""
    if len(attempt.pool.probes[part.probe].parts) == 1:
        return attempt.evidence.outcomes[part.probe]
    case = None if part.whole else attempt.pool.case_for(part.case.input)
    return case and attempt.judge.outcomes(attempt.program, [case])[0]


def _unwieldiness(outcome: Outcome) -> tuple[bool, int]:
    return outcome.verdict not in SHRINKABLE, outcome.case.input.size
