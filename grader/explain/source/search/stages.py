"""Trying changes, the likeliest kind first, until one makes every case and variation pass."""

import bisect
import copy
import functools
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from grader.explain.finding import Place
from grader.explain.source.search.build import Build
from grader.explain.source.search.change import Change, Tier
from grader.explain.source.search.donors import Donors
from grader.explain.source.search.expressions import Expressions
from grader.explain.source.search.probes import MOST_SITES, Probe
from grader.explain.source.search.recording import Visits
from grader.explain.source.search.trials import Candidate, Trials
from grader.load.kata.cases import Case

# Tiers that are tried together. A stage is begun only if the earlier ones have mended nothing.
STAGES = (
    (Tier.TOKEN, Tier.SLIP),
    (Tier.ATOM, Tier.LOCAL, Tier.JUMP),
    (Tier.CLAUSE,),
    (Tier.ARITHMETIC, Tier.BORROWED),
)
# The share of failing variations that must be mended, as some may show a second mistake.
LEAST_MENDED_BY_A_SLIP, LEAST_MENDED = 0.4, 0.7
MOST_SPOILT = 0.2  # Variations broken for each one mended, as a few may be invalid.
ON_A_LINE = 3  # Finalists.
STARTS = 4  # Changes that help, to each of which every other is added.


class Repair(NamedTuple):
    """It passes every visible case."""

    changes: Candidate
    misses: int  # The variations that it fails.

    @property
    def rank(self) -> tuple[int, Tier]:
        return self.misses, max(each.tier for each in self.changes)


class Search:
    def __init__(
        self,
        build: Build,
        failing: Sequence[Case],
        passing: Sequence[Case],
        variations: Sequence[Case],
    ) -> None:
        """The smallest cases come first."""
        cases = [*failing, *passing, *variations]
        self.trials = trials = Trials(build.mutants, build.edits, build.probes, cases)
        self.changes = [each for each in build.changes if trials.can_make(each)]
        visible, made_up = (
            range(len(failing) + len(passing)),
            range(len(cases) - len(variations), len(cases)),
        )
        self.large = [n for n in visible if n and cases[n].large]
        small = [n for n in visible if n not in self.large]
        trials.record([*small, *made_up])
        # A case counts only if the mutants' runner gives it the verdict that it was given.
        self.failing = [n for n in small if n < len(failing) and trials.as_written(n) is False]
        self.passing = [n for n in small if n >= len(failing) and trials.as_written(n)]
        self.visible = _alternating(self.failing, self.passing)
        self.unmended = [n for n in made_up if trials.as_written(n) is False]
        self.variations = _alternating(self.unmended, [n for n in made_up if trials.as_written(n)])
        self._probes = sorted(trials.probes.values(), key=_start)
        self._suspicion = {each.number: trials.suspicion(each) for each in self._probes}
        self.evidence = len(self.visible) + len(self.large) + len(self.variations)

    def narrowed(self, holds: Callable[[Place], bool], runs_it: Callable[[Case], bool]) -> "Search":
        """For changes to one part of the program. A failure that does not run it is left out."""
        search, cases = copy.copy(self), self.trials.cases
        failures = {*self.failing, *self.unmended, *self.large}
        apart = {n for n in failures if not runs_it(cases[n])}
        for name in ("failing", "visible", "unmended", "variations", "large"):
            setattr(search, name, [n for n in getattr(self, name) if n not in apart])
        search.changes = [each for each in self.changes if holds(each.place)]
        search._probes = [each for each in self._probes if holds(each.place)]
        related = (*search.visible, *search.large, *search.variations)
        search.evidence = sum(runs_it(cases[n]) for n in related)
        return search

    def single_changes(self, donors: Donors, first: Tier, last: Tier) -> list[Repair]:
        """Of the first tier that mends everything, or else all that mend enough."""
        reached = (each for each in self._probes if not self._is_missed(each))
        expressions = functools.cache(
            lambda: {
                each.number: Expressions(each, self.trials, sample, donors)
                for each in reached
                if (sample := self._sample(each)).count
            }
        )
        found: list[Repair] = []
        for stage in STAGES if self.failing else ():
            changes = []
            for tier in (
                each for each in stage if first <= each <= last and not self.trials.is_spent
            ):
                at = expressions() if tier >= Tier.SLIP else {}
                edits = (each for each in self.changes if each.tier == tier)
                own = [each for each in edits if self._may_help(each, at)]
                own += [change for each in at.values() for change in each.changes(tier)]
                changes += sorted(own, key=self._doubt)
            found += self.repairs([(each,) for each in changes if self._touches_failures(each)])
            if any(not each.misses for each in found):
                break
        return found

    def repairs(self, candidates: Sequence[Candidate]) -> list[Repair]:
        """The candidates must be in the order of their tiers."""
        found = []
        alive = self.trials.passing(candidates, self.visible)
        for tier, some in itertools.groupby(alive, lambda each: max(c.tier for c in each)):
            share = LEAST_MENDED_BY_A_SLIP if tier <= Tier.SLIP else LEAST_MENDED
            most = int((1 - share) * len(self.unmended))
            sifted = self.trials.sift(list(some), self.variations, most)
            fitting = [
                Repair(each, len(failed)) for each, failed in sifted if self._spoils_few(failed)
            ]
            found += self._confirmed(fitting)
            if any(not each.misses for each in found):
                break
        return found

    def pairs(self) -> list[Candidate]:
        """Not every pair: two of the commonest slips, or a change that helps with any other.

        A mistake is often copied, so a change is also made in all the places that allow it.
        """
        singles = [each for each in self.changes if each.tier <= Tier.SLIP]
        some = self.failing[:3]
        helping = self.trials.sift([(each,) for each in singles], some, len(some) - 1)
        failures = dict(helping)
        helpful = self.trials.passing(list(failures), self.passing) if len(some) > 1 else []
        starts = sorted(helpful, key=lambda each: len(failures[each]))[:STARTS]
        usual = [each for each in singles if each.moves_limit or each.topic == "not-reset"]
        alike: dict[tuple[str, str], list[Change]] = defaultdict(list)
        for each in singles:
            if each.edit and each.old:
                alike[each.old, each.edit.new].append(each)
        pairs = [
            *(tuple(same) for same in alike.values() if len(same) > 1),
            *itertools.combinations(usual, 2),
            *((start, other) for other in singles for (start,) in starts),
        ]
        unique = {frozenset(pair): pair for pair in pairs if self.trials.can_make(*pair)}
        return sorted(unique.values(), key=lambda pair: max(each.tier for each in pair))

    def _confirmed(self, repairs: Sequence[Repair]) -> list[Repair]:
        """A few of the best on each line, if they really pass when they are run."""
        fewest = min((each.misses for each in repairs), default=0)
        by_line: dict[object, list[Candidate]] = {}
        for each in (each for each in repairs if each.misses == fewest):
            by_line.setdefault(tuple(change.place for change in each.changes), []).append(
                each.changes
            )
        finalists = [each for some in by_line.values() for each in some[:ON_A_LINE]]
        cases = [*self.visible, *self.large]
        return [Repair(each, fewest) for each in self.trials.passing(finalists, cases, exact=True)]

    def _spoils_few(self, failed: Sequence[int]) -> bool:
        spoilt = sum(each not in self.unmended for each in failed)
        return spoilt <= MOST_SPOILT * (len(self.unmended) - len(failed) + spoilt)

    def _sample(self, probe: Probe) -> Visits:
        def of(cases: Iterable[int]) -> list[Visits]:
            return list(filter(None, (self.trials.visits(probe, case) for case in cases)))

        whole = self.failing[:2]
        others = (each for each in (*self.visible, *self.variations) if each not in whole)
        return Visits.sample(of(whole), of(others))

    def _is_missed(self, probe: Probe) -> bool:
        return any(self.trials.misses(probe, case) for case in self.failing)

    def _probe_of(self, change: Change) -> Probe | None:
        if not (edit := change.edit):
            return self.trials.probes[change.site // MOST_SITES]
        if change.topic in ("block", "not-reset", "size", "digit", "no-turn"):
            return None
        # The nearest that starts before its end. An operator such as `+=` belongs to what follows.
        after = bisect.bisect(self._probes, (edit.file, edit.end + 1), key=_start)
        before = (each for each in reversed(self._probes[:after]) if _start(each)[0] == edit.file)
        return next((each for each in before if edit.start < each.node.end_byte), None)

    def _may_help(self, change: Change, expressions: dict[int, Expressions]) -> bool:
        """It cannot if a failing case never comes by, or if it is for another kind of value."""
        if not (change.edit and (probe := self._probe_of(change))):
            return True
        if change.needs and (known := expressions.get(probe.number)):
            span = change.edit.start, change.edit.end
            sites = (each for each in probe.sites if each.byte_range == span)
            return all(known.kind(known.leaf(each)) in change.needs + "-" for each in sites)
        return not self._is_missed(probe)

    def _touches_failures(self, change: Change) -> bool:
        return not any(self.trials.changes_nothing(change, case) for case in self.failing[:3])

    def _doubt(self, change: Change) -> float:
        probe = self._probe_of(change)
        return (
            -self._suspicion[probe.number] if probe else -max(self._suspicion.values(), default=0)
        )


def _start(probe: Probe) -> tuple[str, int]:
    return probe.syntax.source.name, probe.node.start_byte


def _alternating(one: Sequence[int], other: Sequence[int]) -> list[int]:
    return [n for pair in itertools.zip_longest(one, other) for n in pair if n is not None]
