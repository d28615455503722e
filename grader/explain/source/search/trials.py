"""Which changes pass which cases, in as few runs as will show it.

A formula that gives the values that its site already had changes nothing, and two that give the
same values do the same. So most formulas are judged without a run of their own.
"""

import math
from collections.abc import Callable, Hashable, Sequence

from grader.explain.source.mutants.runs import Edit, Mutant, Mutants, Reply
from grader.explain.source.search.change import Change, Tier
from grader.explain.source.search.formulas import HOLE, Formula, Leaf, Values, encode
from grader.explain.source.search.probes import MOST_SITES, Probe
from grader.explain.source.search.recording import Visits, read_notes
from grader.load.kata.cases import Case

MOST_RUNS = 6000
SECONDS = 2.5  # Of CPU time, for those runs.
SHARE, LEAST_SECONDS = 0.4, 0.5  # For one batch.
MOST_WORK = 2_000_000  # Values that the grader itself works out. That is about half a second.
FEW_RUNS, MANY_RUNS = 300, 1200  # A batch takes further cases until it has the first number.
RECORD = (-1,)
UNCHANGED = ()
Candidate = tuple[Change, ...]  # Made together. At most one is a formula.
Lift = tuple[Leaf, Callable[[Values], Values]]  # A wider site, and its values from a narrower's.


class Trials:
    """Cases are known by their places in `cases`."""

    def __init__(
        self,
        mutants: Mutants,
        edits: Sequence[Edit],
        probes: Sequence[Probe],
        cases: Sequence[Case],
    ) -> None:
        self.mutants, self.cases = mutants, cases
        self._numbers = {edit: n for n, edit in enumerate(edits) if n in mutants.usable}
        self.probes = {each.number: each for each in probes if each.edit in self._numbers}
        self.runs, self.work, self._started = 0, 0, mutants.seconds
        self._slowness = mutants.attempt.program.language.time_factor  # Mostly that of starting.
        self._known: list[dict[Hashable, bool]] = [{} for _ in cases]
        self._recordings: dict[int, dict[int, Visits]] = {}
        self._contexts: dict[int, tuple[Leaf, Formula]] = {}
        self._lifts: dict[tuple[int, int], Lift] = {}

    @property
    def is_spent(self) -> bool:
        return self.runs >= MOST_RUNS or self.work >= MOST_WORK or self._seconds <= 0

    @property
    def _seconds(self) -> float:
        spent = self.mutants.seconds - self._started
        return min(SECONDS + self._slowness - 1 - spent, self.mutants.attempt.budget.total_seconds)

    def record(self, cases: Sequence[int]) -> None:
        """Runs the program as it is, and then with its probes."""
        groups: list[list[int]] = []
        for number in (self._numbers[each.edit] for each in self.probes.values()):
            fitting = (g for g in groups if all(self.mutants.can_join(number, n) for n in g))
            if group := next(fitting, None):
                group.append(number)
            else:
                groups.append([number])
        mutants = [Mutant(), *(Mutant(tuple(group), RECORD) for group in groups)]
        pairs = [(mutant, self.cases[case]) for case in cases for mutant in mutants]
        replies = self._replies(pairs)
        for n, case in enumerate(cases[: len(replies) // len(mutants)]):
            plain, *probed = replies[n * len(mutants) : (n + 1) * len(mutants)]
            self._known[case][UNCHANGED] = plain.passed
            if all(each.passed == plain.passed for each in probed):
                self._recordings[case] = read_notes(b"".join(each.notes for each in probed))

    def as_written(self, case: int) -> bool | None:
        """Whether the unchanged program passes. None if it has not been run."""
        return self._known[case].get(UNCHANGED)

    def visits(self, probe: Probe, case: int) -> Visits | None:
        return self._recordings.get(case, {}).get(probe.number)

    def misses(self, probe: Probe, case: int) -> bool:
        """Whether it is sure that the case does not reach the probe."""
        return case in self._recordings and probe.number not in self._recordings[case]

    def suspicion(self, probe: Probe) -> float:
        """Ochiai's measure of how far it is just the failing cases that reach it."""
        reaching = [case for case in self._recordings if self.visits(probe, case)]
        failing = {case for case in self._recordings if not self.as_written(case)}
        return len(failing.intersection(reaching)) / (math.sqrt(len(failing) * len(reaching)) or 1)

    def add_context(self, site: Leaf, top: Leaf, context: Formula) -> None:
        """Says how a site's value decides that of a wider one, so that fewer runs are needed."""
        self._contexts[site.number] = top, context

    def can_make(self, *changes: Change) -> bool:
        numbers = [self._numbers.get(self._edit(each), -1) for each in changes]
        pairs = ((a, b) for n, a in enumerate(numbers) for b in numbers[:n])
        return -1 not in numbers and all(a != b and self.mutants.can_join(a, b) for a, b in pairs)

    def passing(
        self, candidates: Sequence[Candidate], cases: Sequence[int], exact: bool = False
    ) -> list[Candidate]:
        return [each for each, _ in self.sift(candidates, cases, 0, exact)]

    def sift(
        self, candidates: Sequence[Candidate], cases: Sequence[int], most: int, exact: bool = False
    ) -> list[tuple[Candidate, tuple[int, ...]]]:
        """Those that fail at most so many of the cases, each with the ones that it fails.

        Most fail at once, so each batch has more cases and fewer candidates. When there are too
        many, the last are left out. With `exact`, each is really run.
        """
        alive: list[tuple[Candidate, tuple[int, ...]]] = [(each, ()) for each in candidates]
        pending, few = list(cases), FEW_RUNS * self._slowness
        while alive and pending:
            batch: dict[tuple[int, Hashable], Candidate] = {}
            waiting: list[tuple[Candidate, tuple[int, ...], list[tuple[int, Hashable]]]]
            waiting = [(each, failed, []) for each, failed in alive]
            while waiting and pending and (len(batch) < few or self.mutants.shares_runs):
                case, kept = pending.pop(0), []
                for candidate, failed, awaited in waiting:
                    key = self._key(candidate, case, exact)
                    if (passed := self._known[case].get(key)) is None:
                        if len(batch) >= MANY_RUNS and (case, key) not in batch and not awaited:
                            continue
                        batch.setdefault((case, key), candidate)
                        awaited.append((case, key))
                    elif not passed:
                        failed += (case,)
                    if len(failed) <= most:
                        kept.append((candidate, failed, awaited))
                waiting = kept
            wanted = {trial for _, _, awaited in waiting for trial in awaited}
            self._run({trial: each for trial, each in batch.items() if trial in wanted})
            alive = []
            for candidate, failed, awaited in waiting:
                results = [(case, self._known[case].get(key)) for case, key in awaited]
                failed += tuple(case for case, passed in results if not passed)
                if len(failed) <= most and all(passed is not None for _, passed in results):
                    alive.append((candidate, failed))
        return alive

    def changes_nothing(self, change: Change, case: int) -> bool:
        return self._key((change,), case, False) == UNCHANGED

    def _run(self, batch: dict[tuple[int, Hashable], Candidate]) -> None:
        if not batch or self._seconds <= 0:
            return
        mutants = {trial: self._mutant(each) for trial, each in batch.items()}
        first = {mutant: n for n, mutant in reversed(list(enumerate(mutants.values())))}
        trials = sorted(batch, key=lambda trial: first[mutants[trial]])  # Each one's are together.
        pairs = [(mutants[trial], self.cases[trial[0]]) for trial in trials]
        self.runs += len(first if self.mutants.shares_runs else pairs)
        for (case, key), reply in zip(trials, self._replies(pairs), strict=False):
            self._known[case][key] = reply.passed

    def _replies(self, pairs: Sequence[tuple[Mutant, Case]]) -> list[Reply]:
        """Where mutants are slow, the last are left out, so that later batches have some time."""
        seconds = max(self._seconds * SHARE, min(self._seconds, LEAST_SECONDS * self._slowness))
        return self.mutants.run(pairs, 0, seconds) if seconds > 0 else []

    def _edit(self, change: Change) -> Edit:
        return change.edit or self.probes[change.site // MOST_SITES].edit

    def _mutant(self, candidate: Candidate) -> Mutant:
        formulas = (each for each in candidate if each.formula is not None)
        words = tuple(n for each in formulas for n in (each.site, *encode(each.formula or 0)))
        return Mutant(tuple(self._numbers[self._edit(each)] for each in candidate), words)

    def _key(self, candidate: Candidate, case: int, exact: bool) -> Hashable:
        """Candidates with the same key are taken to do the same on that case."""
        change = candidate[0]
        if exact or len(candidate) > 1 or change.formula is None or case not in self._recordings:
            return candidate
        site = change.site
        if not (visits := self._recordings[case].get(site // MOST_SITES)):
            return UNCHANGED
        self.work += 10 + visits.count
        values = visits.values(change.formula)
        top, function = self._lifts.get((site, case)) or self._lift(site, case, visits)
        lifted, is_simple = function(values), change.tier <= Tier.LOCAL
        if lifted == visits.values(top):
            return candidate if is_simple and not visits.are_all else UNCHANGED
        if visits.count == 1 and not self.probes[site // MOST_SITES].repeats:
            return top, lifted
        # What happens after the first difference was not recorded, so equal values are only a sign.
        return candidate if is_simple and isinstance(values[0], bool) else (site, values)

    def _lift(self, site: int, case: int, visits: Visits) -> Lift:
        top, context = self._contexts[site]
        own, function = Leaf("site", site), visits.function(context)
        is_faithful = function(visits.values(own)) == visits.values(top)  # Not if it overflows.
        self._lifts[site, case] = (top, function) if is_faithful else (own, visits.function(HOLE))
        return self._lifts[site, case]
