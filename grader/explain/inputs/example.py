"""The failing input to show: the smallest that can be found, with a drawing."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.finding import Focus
from grader.explain.inputs.manner import manner_of
from grader.explain.inputs.shrinking import smaller_failures
from grader.explain.observations import observation, probe_evidence, variations
from grader.explain.probes.evidence import Evidence, Part
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Input
from grader.messages import _
from grader.result import Counterexample, Verdict

PARTS_TRIED = 3
SHRINKABLE = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)


class Example(NamedTuple):
    failure: Outcome
    drawing: str = ""
    explanation: str = ""

    def as_counterexample(self) -> Counterexample:
        return self.failure.as_example()._replace(
            drawing=self.drawing, explanation=self.explanation
        )


class WrongPart(NamedTuple):
    input: Input
    number: int  # From 1, or 0 if it is the whole input.


def examples(attempt: Attempt, focus: Focus) -> Iterator[Example]:
    """Each is better than the one before, so a plain one stands if a later step fails."""
    if attempt.failures:
        yield Example(min(attempt.failures, key=_unwieldiness))
    failure, form = _first_failure(attempt, focus)
    if failure is None:
        return
    can_shrink = failure.verdict in SHRINKABLE and not (failure.reply and failure.reply.problem)
    if can_shrink and not attempt.quick:
        will_do = _can_stand_in(attempt, failure, focus)
        failure = [failure, *smaller_failures(attempt, failure, will_do, form)][-1]
        # A handout cannot answer a new input, but holds variations. They may not show a named trap.
        shape = attempt.pool.shape
        if not (attempt.kata.solution or focus.names_a_trap) and shape and shape.certain:
            failure = min([failure, *filter(will_do, variations(attempt))], key=_unwieldiness)
    key = failure.case.input.key  # A made-up input may turn out to be one of the cases.
    failure = next((each for each in attempt.failures if each.case.input.key == key), failure)
    if failure.clipped and failure.verdict == Verdict.WRONG_ANSWER:
        judge, program, case = attempt.judge, attempt.program, failure.case
        run = program.run(case.input, judge.limits(program, case))
        again = judge.outcome(program, case, run, kept=len(run.stdout))
        failure = again if again.failed else failure
    yield Example(failure)
    if can_illustrate(failure) and (part := wrong_part(attempt, failure)):
        drawing, explanation = attempt.pool.picture(part.input)
        if part.number and (drawing or explanation):
            opening = _("This is part {number} of the input.", number=part.number)
            explanation = f"{opening} {explanation}".strip()
        yield Example(failure, drawing, explanation)


def example_of_trap(attempt: Attempt, trap: str, forms: Sequence[int]) -> Example | None:
    """One on which the program fails as this trap does, and the other traps' forms are right."""
    pool, evidence = attempt.pool, probe_evidence(attempt)
    own: set[int] = set()
    others: set[int] = set()
    for (form,), fit in evidence.fits(pool, [(form,) for form in forms]).items():
        if pool.form_traps[form] == trap:
            own |= fit.hits
        else:
            others |= fit.wrong
    parts = [evidence.parts[n] for n in sorted(own - others)]
    parts.sort(key=lambda part: part.case.input.size)
    tried = filter(None, (_alone(attempt, part) for part in parts[:PARTS_TRIED]))
    if not (failure := next((each for each in tried if each.failed), None)):
        return None
    return Example(failure, *pool.picture(failure.case.input) if can_illustrate(failure) else ())


def can_illustrate(failure: Outcome) -> bool:
    return failure.verdict in SHRINKABLE and failure.case.small


@observation
def wrong_part(attempt: Attempt, failure: Outcome) -> WrongPart | None:
    """The first part of the input whose answer is wrong. None if the output cannot be lined up."""
    pool, given = attempt.pool, failure.case.input
    probes = [p for p in pool.probes if p.case.input.key == given.key] or pool.probes_of([given])
    if not probes or len(probes[0].parts) == 1:
        return WrongPart(given, 0)
    evidence = Evidence(attempt.judge, probes, {0: failure})
    part = evidence.parts[min(evidence.errors, default=-1)]
    if part.whole:
        return None
    return WrongPart(part.case.input, probes[0].parts.index(part.case.input) + 1)


def _first_failure(attempt: Attempt, focus: Focus) -> tuple[Outcome | None, str | None]:
    """The simplest known failure, and the source of the named trap's form if it shows that."""
    pool = attempt.pool
    if focus.failure and not focus.failure.case.large and not pool.model.has("shrink"):
        return focus.failure, None
    evidence, form = probe_evidence(attempt), focus.forms[:1]
    verdicts = [focus.failure.verdict] if focus.failure else SHRINKABLE
    shown = evidence.fits(pool, [form])[form].hits if form else None
    parts = [evidence.parts[n] for n in sorted(shown or evidence.errors)]

    def will_do(outcome: Outcome) -> bool:
        return outcome.verdict in verdicts and focus.shows(outcome)

    parts = [part for part in parts if will_do(evidence.outcomes[part.probe])]
    if not pool.model.has("probes"):  # A kata's own probes come with the simplest first.
        parts.sort(key=lambda part: part.case.input.size)
    wholes = (
        [evidence.outcomes[part.probe] for part in parts]
        or list(filter(will_do, attempt.failures))
        or attempt.failures
    )
    tried = itertools.islice(filter(None, (_alone(attempt, part) for part in parts)), PARTS_TRIED)
    failure = next(filter(will_do, tried), None)
    source = pool.source(form) if shown and pool.forms else None
    return failure or min(wholes, key=_unwieldiness, default=None), source


def _can_stand_in(attempt: Attempt, failure: Outcome, focus: Focus) -> Callable[[Outcome], bool]:
    """Whether an outcome may be shown in the failure's place. It must show what is said of that."""
    manner = manner_of(attempt, failure)
    shows = focus.shows if focus.shows(failure) else bool
    return lambda outcome: manner_of(attempt, outcome) == manner and shows(outcome)


def _alone(attempt: Attempt, part: Part) -> Outcome | None:
    """How the program does on this part when it is the whole input."""
    if len(attempt.pool.probes[part.probe].parts) == 1:
        return probe_evidence(attempt).outcomes[part.probe]
    case = None if part.whole else attempt.pool.case_for(part.case.input)
    return case and attempt.judge.outcomes(attempt.program, [case])[0]


def _unwieldiness(outcome: Outcome) -> tuple[bool, int]:
    return outcome.verdict not in SHRINKABLE, outcome.case.input.size
