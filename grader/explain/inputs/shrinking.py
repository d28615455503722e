"""Making a failing input as small as it can be while the program still fails on it."""

import contextlib
import itertools
from collections.abc import Callable, Iterable, Iterator

from grader.explain.attempt import Attempt
from grader.explain.budget import OutOfBudget
from grader.explain.probes.evidence import Evidence
from grader.explain.probes.pool import MOST_PARTS
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Input
from grader.result import Verdict

AT_ONCE = 2  # Parallel runs. It is fixed, so that every machine gets the same result.
SECONDS = 3.5  # Of CPU time. A small example is worth more of a wait than anything else.
ANSWERING = 0.05  # About the seconds in which the solution answers a batch of new inputs.
BATCH_BYTES = 4000  # An early input often fails, so answering many at once would be wasted.
FEW_AT_ONCE = 6  # In a batch, where the solution is started anew for each input.


def smaller_failures(
    attempt: Attempt, failure: Outcome, will_do: Callable[[Outcome], bool], form: str | None
) -> Iterator[Outcome]:
    """With `form`, an input counts only if the program fails on it just as that form does."""
    attempt.budget.renew(SECONDS, at_least=SECONDS / 3)
    search = _Search(attempt, form, failure, will_do)
    with contextlib.suppress(OutOfBudget):
        while attempt.kata.solution and (smaller := search.step(failure.case)):
            yield (failure := smaller)


class _Search:
    def __init__(
        self, attempt: Attempt, form: str | None, start: Outcome, will_do: Callable[[Outcome], bool]
    ) -> None:
        self.attempt, self.pool, self.form = attempt, attempt.pool, form
        self.tried, self.will_do = {start.case.input.key}, will_do
        self.is_plain, self.is_crash = start.case.plain, start.verdict == Verdict.RUNTIME_ERROR
        # The kata's own `shrink` is used in place of the shape of its cases.
        has_own = self.is_plain and self.pool.model.has("shrink")
        self.family = None if has_own else self.pool.family_of(start.case)

    def step(self, case: Case) -> Outcome | None:
        if not self.is_plain:  # The kata's model takes one text, and knows no more of an input.
            return self.first_failure(self.simpler(case.input))
        model = self.pool.model
        parts = model.split(case.input)
        found = self.first_failure(self.with_fewer(parts))
        for n, part in enumerate(parts):
            if not found:
                inputs = (model.join([*parts[:n], p, *parts[n + 1 :]]) for p in self.simpler(part))
                found = self.first_failure(inputs, screen=len(parts) == 1)
        return found

    def simpler(self, part: Input) -> Iterable[Input]:
        if self.family:
            return itertools.islice(self.family.shape.smaller(part), 4 * MOST_PARTS)
        return self.pool.model.shrink(part) if self.is_plain else ()

    def with_fewer(self, parts: list[Input]) -> Iterator[Input | None]:
        size = len(parts) // 2
        while size:
            for start in range(0, len(parts), size):
                yield self.pool.model.join(parts[:start] + parts[start + size :])
            size //= 2

    def first_failure(self, inputs: Iterable[Input | None], screen: bool = False) -> Outcome | None:
        for batch in self.batches(inputs):
            cases = list(filter(self.attempt.runner.can_take, self.answered(batch)))
            predictions = self.where_the_form_fails(cases)
            cases = self.screened(list(predictions)) if screen else list(predictions)
            for start in range(0, len(cases), AT_ONCE):
                some = cases[start : start + AT_ONCE]
                for outcome in self.attempt.runner.try_cases(some, crash_details=self.is_crash):
                    self.tried.add(outcome.case.input.key)
                    if self.will_do(outcome) and self.fits(outcome, predictions[outcome.case]):
                        return outcome
        return None

    def batches(self, inputs: Iterable[Input | None]) -> Iterator[list[Input]]:
        most = MOST_PARTS if self.is_plain and self.pool.predictor.in_one_process else FEW_AT_ONCE
        batch: dict[Input, None] = {}
        for given in filter(None, inputs):
            if given.size and given.key not in self.tried and self.pool.may_show(given):
                batch[given] = None
            if given.size and len(batch) >= min(most, max(AT_ONCE, BATCH_BYTES // given.size)):
                yield list(batch)
                batch = {}
        if batch:
            yield list(batch)

    def answered(self, inputs: list[Input]) -> list[Case]:
        self.attempt.budget.take_runs(0)
        self.charge_for(inputs)
        if self.family:
            return self.family.answered(inputs)
        return [probe.case for probe in self.pool.probes_of(inputs)]

    def charge_for(self, inputs: list[Input]) -> None:
        batches = max(1, sum(each.size for each in inputs) / BATCH_BYTES)
        self.attempt.budget.spend(ANSWERING * batches)

    def where_the_form_fails(self, cases: list[Case]) -> dict[Case, str | None]:
        """With what the form prints for each."""
        if self.form is None:
            return dict.fromkeys(cases)
        [outputs] = self.pool.predictor.outputs([self.form], [case.input for case in cases])
        pairs = zip(cases, outputs, strict=True)
        return {case: output for case, output in pairs if output != case.answer.text()}

    def fits(self, outcome: Outcome, predicted: str | None) -> bool:
        if predicted is None:
            return True
        probes = self.pool.probes_of([outcome.case.input])
        return bool(Evidence(self.attempt.judge, probes, {0: outcome}).fit([predicted]).hits)

    def screened(self, cases: list[Case]) -> list[Case]:
        """Drops the inputs that the program gets right, as one run on all of them shows."""
        if len(cases) <= AT_ONCE:
            return cases
        joined, size = self.pool.model.join_most([case.input for case in cases])
        if size <= AT_ONCE:
            return cases
        self.charge_for([joined])
        batches = self.pool.probes_of([joined])
        if not batches or len(batches[0].parts) != size:
            return cases
        [outcome] = self.attempt.runner.try_cases([batches[0].case])
        evidence = Evidence(self.attempt.judge, batches, {0: outcome})
        if len(evidence.parts) != size:
            return cases
        failing = [cases[n] for n in sorted(evidence.errors)]
        return failing + (cases[size:] if failing else self.screened(cases[size:]))
