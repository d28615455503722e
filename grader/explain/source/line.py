"""The line at fault: where a small change makes every visible case and variation pass."""

import itertools
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.observations import is_right_alone, observation, variant_build
from grader.explain.source.mutants.candidates import prepare_mutants
from grader.explain.source.mutants.search import Mutant, PassingMutants, Search
from grader.explain.source.places import code_at
from grader.load.kata.cases import Case
from grader.parallel import in_parallel

LEAST_CASES = 5  # With fewer, a change may pass by accident.
MANY_CASES = 20  # With fewer, so may two changes, or one of several far apart.
MOST_BYTES = 60_000  # Of a case's input or answer.
NEAR = 2  # Lines, within which two changes count as one place.
STARTS = 4  # Changes that help, to each of which every other is added.


class SingleChanges(NamedTuple):
    search: Search
    passing: PassingMutants

    @property
    def are_enough(self) -> bool:
        return bool(self.passing.mutants) and self.passing.on_all


def explain(attempt: Attempt) -> Iterator[Finding]:
    if singles := _single_changes(attempt):
        ties = None if singles.are_enough else _ties(singles.search)
        if found := ties or _one_change(*singles):
            yield found


def two_changes(attempt: Attempt) -> Iterator[Finding]:
    singles = _single_changes(attempt)
    if not singles or singles.are_enough or attempt.program.language.time_factor > 1:
        return
    search, place = singles.search, singles.search.mutants.place
    if not _is_well_tested(search):
        return
    passing = search.passing_visible(_pairs(search))
    lines = [[place(number) for number in pair] for pair in _least_doubtful(search, passing)]
    for first in sorted(lines[0]) if lines and passing.on_all else ():
        if all(any(abs(each.line - first.line) <= NEAR for each in pair) for pair in lines):
            yield Finding("line/two-changes", confidence="likely", place=first)


@observation
def _single_changes(attempt: Attempt) -> SingleChanges | None:
    if not (search := _search(attempt)):
        return None
    return SingleChanges(search, search.passing_visible([(n,) for n in search.mutants.changes]))


def _search(attempt: Attempt) -> Search | None:
    visible = [each.case for each in attempt.outcomes if _is_usable(each.case)]
    failing = [each.case for each in attempt.failures if each.case in visible]
    if attempt.quick or not failing:
        return None
    variations = list(filter(attempt.runner.can_take, attempt.pool.variations))
    every = [*visible, *variations]
    if len(every) < LEAST_CASES or len({case.input.kind for case in every}) > 1:
        return None
    if not all(each.case.plain for each in attempt.failures):
        return None
    # The checked build is wanted next, and a compiler keeps only one core busy. Neither may
    # depend on which starts first, so the budget must allow both.
    builds: list[Callable[[], object]] = [
        lambda: prepare_mutants(attempt),
        lambda: variant_build(attempt, "checked"),
    ]
    if not is_right_alone(attempt) and attempt.builder.can_build(2):
        in_parallel(lambda build: build(), builds, attempt.judge.jobs)
    if not (mutants := prepare_mutants(attempt)):
        return None
    search = Search(mutants, visible, failing, variations)
    # The runner must show the program's own failure, or what it shows of mutants means nothing.
    return None if search.passing([()], failing[:1]) else search


def _is_usable(case: Case) -> bool:
    return case.plain and max(case.input.size, case.answer.output.size) < MOST_BYTES


def _is_well_tested(search: Search) -> bool:
    return len(search.visible) + len(search.variations) >= MANY_CASES


def _one_change(search: Search, passing: PassingMutants) -> Finding | None:
    changes, place = search.mutants.changes, search.mutants.place
    best = sorted((number for (number,) in _least_doubtful(search, passing)), key=place)
    if not best:
        return None
    is_sure = passing.on_all
    # Changes far apart can make up for each other. The commonest slip is then the likeliest.
    if place(best[-1]).line - place(best[0]).line > NEAR:
        best, is_sure = [number for number in best if changes[number].kind == "limit"], False
        if not (best and passing.on_all and _is_well_tested(search)):
            return None
        if place(best[-1]).line - place(best[0]).line > NEAR:
            return None
    resets = all(changes[number].moved_from is not None for number in best)
    name = "line/not-reset" if resets else "line"
    if dropped := [number for number in best if changes[number].kind == "dropped"]:
        name, best = "line/dropped-result", dropped
    attempt = search.mutants.attempt
    reads = re.search(attempt.guide.reads, code_at(attempt, place(best[0])))
    found = Finding(name, confidence="confirmed" if is_sure else "likely", place=place(best[0]))
    return found.with_detail("resets-nothing", not resets).with_detail("reads-nothing", not reads)


def _least_doubtful(search: Search, passing: PassingMutants) -> list[Mutant]:
    doubts = {each: sum(search.mutants.changes[n].doubt for n in each) for each in passing.mutants}
    return [each for each, doubt in doubts.items() if doubt == min(doubts.values())]


def _ties(search: Search) -> Finding | None:
    """The place is that of the first condition without which the others do not mend it."""
    ties = tuple(
        number for number, change in search.mutants.changes.items() if change.kind == "ties"
    )
    passing = search.passing_visible([ties]) if len(ties) > 1 else PassingMutants([], False)
    if not passing.mutants:
        return None
    without = {number: tuple(each for each in ties if each != number) for number in ties}
    enough = search.passing(list(without.values()), search.failing)
    needed = (search.mutants.place(n) for n, others in without.items() if others not in enough)
    found = Finding("ties", place=min(needed, default=None))
    return found if passing.on_all else found._replace(name="ties/guess", confidence="likely")


def _pairs(search: Search) -> list[Mutant]:
    """Not every pair: two of the commonest slips, or a change that helps with any other."""
    changes = search.mutants.changes
    singles: list[Mutant] = [(number,) for number, each in changes.items() if each.doubt < 2]
    small = [case for case in search.visible if case.small]
    failing = [case for case in search.failing if case.small][:3]
    helping = search.passed(singles, failing) if len(failing) > 1 else {}
    helpful = [each for each, passed in helping.items() if passed]
    helpful = search.passing(helpful, [case for case in small if case not in search.failing])
    starts = sorted(helpful, key=lambda each: -len(helping[each]))[:STARTS]
    usual = [
        n for n, each in changes.items() if each.kind == "limit" or each.moved_from is not None
    ]
    pairs = [
        *itertools.combinations(usual, 2),
        *((start, other) for (other,) in singles for (start,) in starts),
    ]
    ordered = dict.fromkeys(tuple(sorted(pair)) for pair in pairs)
    return [pair for pair in ordered if search.mutants.runs.can_join(*pair)]
