"""Making a failing input as small as it can be while the program still fails on it."""

import contextlib
from collections.abc import Callable, Iterable, Iterator

from grader.explain.attempt import Attempt
from grader.explain.budget import OutOfBudget
from grader.explain.probes.evidence import Evidence
from grader.explain.probes.pool import ANYTHING, MOST_PARTS
from grader.explain.probes.probe import Probe
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Input

AT_ONCE = 2  # Parallel runs. It is fixed, so that every machine gets the same result.
SECONDS = 3.5  # Of CPU time. A small example is worth more of a wait than anything else.
ANSWERING = 0.05  # About the seconds in which the solution answers a batch of new inputs.
BATCH_BYTES = 4000  # An early input often fails, so answering many at once would be wasted.
Suspect = tuple[Probe, str]  # With what the form prints for it.


def smaller_failures(
    attempt: Attempt, failure: Outcome, will_do: Callable[[Outcome], bool], form: str | None
) -> Iterator[Outcome]:
    """With `form`, an input counts only if the program fails on it just as that form does."""
    attempt.budget.renew(SECONDS, at_least=SECONDS / 3)
    search = _Search(attempt, form, failure, will_do)
    with contextlib.suppress(OutOfBudget):
        while attempt.kata.solution and (smaller := search.step(failure.case.input)):
            yield (failure := smaller)


class _Search:
    def __init__(
        self, attempt: Attempt, form: str | None, start: Outcome, will_do: Callable[[Outcome], bool]
    ) -> None:
        self.attempt, self.pool, self.form = attempt, attempt.pool, form
        self.tried, self.will_do = {start.case.input.key}, will_do

    def step(self, given: Input) -> Outcome | None:
        model = self.pool.model
        parts = model.split(given)
        found = self.first_failure(self.with_fewer(parts))
        for n, part in enumerate(parts):
            if not found:
                inputs = (
                    model.join([*parts[:n], p, *parts[n + 1 :]]) for p in self.pool.simpler(part)
                )
                found = self.first_failure(inputs, screen=len(parts) == 1)
        return found

    def with_fewer(self, parts: list[Input]) -> Iterator[Input | None]:
        size = len(parts) // 2
        while size:
            for start in range(0, len(parts), size):
                yield self.pool.model.join(parts[:start] + parts[start + size :])
            size //= 2

    def first_failure(self, inputs: Iterable[Input | None], screen: bool = False) -> Outcome | None:
        fresh = [i for i in dict.fromkeys(inputs) if i and i.size and i.key not in self.tried]
        count = min(MOST_PARTS, max(AT_ONCE, BATCH_BYTES // fresh[0].size)) if fresh else 1
        for start in range(0, len(fresh), count):
            chunk = list(filter(self.pool.may_show, fresh[start : start + count]))
            suspects = self.where_the_form_fails(self.answered(chunk))
            suspects = [each for each in suspects if self.attempt.runner.can_take(each[0].case)]
            suspects = self.screened(suspects) if screen else suspects
            while suspects:
                some, suspects = suspects[:AT_ONCE], suspects[AT_ONCE:]
                outcomes = self.attempt.runner.try_cases([probe.case for probe, _ in some])
                for (probe, predicted), outcome in zip(some, outcomes, strict=True):
                    self.tried.add(probe.case.input.key)
                    evidence = Evidence(self.attempt.judge, [probe], {0: outcome})
                    if self.will_do(outcome) and evidence.fit([predicted]).hits:
                        return outcome
        return None

    def answered(self, inputs: list[Input]) -> list[Probe]:
        self.attempt.budget.spend(
            ANSWERING * max(1, sum(each.size for each in inputs) / BATCH_BYTES)
        )
        return self.pool.probes_of(inputs)

    def where_the_form_fails(self, probes: list[Probe]) -> list[Suspect]:
        if self.form is None:
            return [(probe, ANYTHING) for probe in probes]
        [outputs] = self.pool.predictor.outputs([self.form], [probe.case.input for probe in probes])
        return [
            (p, out) for p, out in zip(probes, outputs, strict=True) if out != p.case.answer.text()
        ]

    def screened(self, suspects: list[Suspect]) -> list[Suspect]:
        """Drops the inputs that the program gets right, as one run on all of them shows."""
        if len(suspects) <= AT_ONCE:
            return suspects
        joined, size = self.pool.model.join_most([probe.case.input for probe, _ in suspects])
        batches = self.answered([joined]) if size > AT_ONCE else []
        if not batches or len(batches[0].parts) != size:
            return suspects
        [outcome] = self.attempt.runner.try_cases([batches[0].case])
        evidence = Evidence(self.attempt.judge, batches, {0: outcome})
        if len(evidence.parts) != size:
            return suspects
        failing = [suspects[n] for n in sorted(evidence.errors)]
        return failing + (suspects[size:] if failing else self.screened(suspects[size:]))
