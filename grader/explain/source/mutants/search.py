"""Which mutants pass the visible cases and their variations, in as few runs as will show it."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.explain.source.mutants.runs import FEW_STEPS, MANY_STEPS, Mutant, Mutants
from grader.load.kata.cases import Case
from grader.parallel import in_parallel

SECONDS = 2.5  # Of CPU time, for all the mutants' runs.
SHARES = 2  # Parallel runs. It is fixed, so that every machine gets the same result.
FINALISTS = 30  # Mutants that are run on every variation.
LEAST_MENDED = 0.4  # The share of failing variations, as some may show a second mistake.
MOST_SPOILT = 0.2  # Variations broken for each one mended, as a few may be invalid.


class PassingMutants(NamedTuple):
    """Mutants that pass every visible case."""

    mutants: list[Mutant]
    on_all: bool  # Whether they pass every variation too.


class Search(NamedTuple):
    mutants: Mutants
    visible: list[Case]
    failing: list[Case]  # The smallest first.
    variations: list[Case]

    def passing_visible(self, candidates: Sequence[Mutant]) -> PassingMutants:
        """Most fail at once, so each round has more cases and fewer mutants."""
        small = sorted((c for c in self.visible if c.small), key=lambda case: case.input.size)
        alive = self.passing(candidates, self.failing[:1], FEW_STEPS)
        alive = self.passing(alive, [*self.failing[1:3], *small[:: 1 + len(small) // 4]])
        alive = self.passing(alive, small)
        alive, on_all = self._best_on_variations(alive[:FINALISTS])
        return PassingMutants(self.passing(alive, [c for c in self.visible if not c.small]), on_all)

    def passing(
        self, candidates: Sequence[Mutant], cases: Sequence[Case], steps: int = MANY_STEPS // 5
    ) -> list[Mutant]:
        if not cases:
            return list(candidates)
        steps = steps if all(case.small for case in cases) else MANY_STEPS
        passed = self.passed(candidates, cases, steps)
        return [each for each in candidates if len(passed.get(each, ())) == len(cases)]

    def passed(
        self, candidates: Sequence[Mutant], cases: Sequence[Case], steps: int
    ) -> dict[Mutant, set[int]]:
        """The indexes of the cases that each passes, for as many mutants as the budget allows."""
        mutants, count = self.mutants, SHARES if len(candidates) > 50 else 1
        seconds = min(SECONDS - mutants.seconds, mutants.attempt.budget.total_seconds)
        seconds /= SHARES + 1 if count > 1 else 1
        if not candidates or seconds <= 0:
            return {}

        def run(share: Sequence[Mutant]) -> dict[Mutant, set[int]]:
            rows = zip(share, mutants.run(share, cases, steps, seconds), strict=False)
            return {
                mutant: {n for n, case in enumerate(cases) if mutants.passes(case, *row[n])}
                for mutant, row in rows
            }

        shares = [candidates[n::count] for n in range(count)]
        found = in_parallel(run, shares, mutants.attempt.judge.jobs)
        return {mutant: places for each in found for mutant, places in each.items()}

    def _best_on_variations(self, candidates: list[Mutant]) -> PassingMutants:
        """The mutants that pass most variations, if they mend enough and break few."""
        if not (candidates and self.variations):
            return PassingMutants(candidates, True)
        passed = self.passed([(), *candidates], self.variations, MANY_STEPS // 5)
        before, count = passed.pop((), set()), len(self.variations)
        most = max(map(len, passed.values()), default=0)
        best = [
            mutant
            for mutant, now in passed.items()
            if len(now) == most
            and len(now - before) >= LEAST_MENDED * (count - len(before))
            and len(before - now) <= MOST_SPOILT * len(now - before)
        ]
        return PassingMutants(best, most == count)
