"""Which mutants pass the visible cases and their variations, in as few runs as will show it."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.explain.source.mutants import runs
from grader.explain.source.mutants.candidates import Candidates
from grader.load.kata.cases import Case

SECONDS = 2.5  # Of CPU time, for all the mutants' runs.
Mutant = tuple[int, ...]
FINALISTS = 30  # Mutants that are run on every variation.
LEAST_MENDED = 0.4  # The share of failing variations, as some may show a second mistake.
MOST_SPOILT = 0.2  # Variations broken for each one mended, as a few may be invalid.


class PassingMutants(NamedTuple):
    """Mutants that pass every visible case."""

    mutants: list[Mutant]
    on_all: bool  # Whether they pass every variation too.


class Search(NamedTuple):
    mutants: Candidates
    visible: list[Case]
    failing: list[Case]  # The smallest first.
    variations: list[Case]

    def passing_visible(self, candidates: Sequence[Mutant]) -> PassingMutants:
        """Most fail at once, so each round has more cases and fewer mutants."""
        small = sorted((c for c in self.visible if c.small), key=lambda case: case.input.size)
        alive = self.passing(candidates, self.failing[:1])
        alive = self.passing(alive, [*self.failing[1:3], *small[:: 1 + len(small) // 4]])
        alive = self.passing(alive, small)
        alive, on_all = self._best_on_variations(alive[:FINALISTS])
        return PassingMutants(self.passing(alive, [c for c in self.visible if not c.small]), on_all)

    def passing(self, candidates: Sequence[Mutant], cases: Sequence[Case]) -> list[Mutant]:
        if not cases:
            return list(candidates)
        passed = self.passed(candidates, cases)
        return [each for each in candidates if len(passed.get(each, ())) == len(cases)]

    def passed(self, candidates: Sequence[Mutant], cases: Sequence[Case]) -> dict[Mutant, set[int]]:
        """The indexes of the cases that each passes, for as many mutants as the budget allows."""
        mutants = self.mutants.runs
        seconds = min(SECONDS - mutants.seconds, mutants.attempt.budget.total_seconds)
        trials = [(runs.Mutant(each), case) for each in candidates for case in cases]
        replies = mutants.run(trials, 0, seconds)
        rows = (replies[n : n + len(cases)] for n in range(0, len(replies), len(cases) or 1))
        return {
            mutant: {n for n, reply in enumerate(row) if reply.passed}
            for mutant, row in zip(candidates, rows, strict=False)
        }

    def _best_on_variations(self, candidates: list[Mutant]) -> PassingMutants:
        """The mutants that pass most variations, if they mend enough and break few."""
        if not (candidates and self.variations):
            return PassingMutants(candidates, True)
        passed = self.passed([(), *candidates], self.variations)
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
