"""The line at fault: where a small change makes every visible case and variation pass."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.inputs.carry_over import is_right_alone
from grader.explain.runtime.sanitizers import built
from grader.explain.source.mutants.runs import FEW_STEPS, Mutant, prepare_mutants
from grader.explain.source.mutants.search import PassingMutants, Search
from grader.load.kata.cases import Case
from grader.parallel import in_parallel

MESSAGE = "One small change to this line would make your program pass every case that you can see."
TWO = (
    "Two small changes, one of them to this line, would make your program pass every case that "
    "you can see."
)
ADVICE = (
    "Read the line one word and sign at a time, and say aloud what each does on the input shown."
)
STALE = (
    "The variable that gets its first value on this line still holds something old when a later "
    "loop goes round again. Check how often this line runs, and how often it should."
)
STALE_ADVICE = "Print that variable to standard error at the start of each turn of the loop."
DROPPED = (
    "On this line your function calls itself, and then does nothing with what that call gives "
    "back. Follow where that answer should go."
)
TIES = (
    "Your program goes wrong when two values that it compares are equal, as `<` and `>` are then "
    "both false. More than one of its conditions has that gap."
)
TIES_ADVICE = "Work out by hand whether each condition is true or false on the input shown."
LEAST_CASES = 5  # With fewer, a change may pass by accident.
MANY_CASES = 20  # With fewer, so may two changes, or one of several far apart.
MOST_BYTES = 60_000  # Of a case's input or answer.
NEAR = 2  # Lines, within which two changes count as one place.
STARTS = 4  # Changes that help, to each of which every other is added.
ONLY_WRITTEN = ("prompt", "extra-output", "wording", "one-line", "number-format")


def explain(attempt: Attempt) -> Iterator[Finding]:
    if not (search := _search(attempt)):
        return
    mends = search.mends([(number,) for number in search.mutants.changes])
    found = _one_change(search, mends)
    if not (mends.mutants and mends.on_all):
        found = _ties(search) or found or _two_changes(search)
    yield from [found] if found else []


def _search(attempt: Attempt) -> Search | None:
    visible = [each.case for each in attempt.outcomes if _is_usable(each.case)]
    failing = [each.case for each in attempt.failures if each.case in visible]
    if (
        attempt.quick
        or not failing
        or attempt.found("unsteady", "too-slow", "missing-function", *ONLY_WRITTEN)
    ):
        return None
    variations = list(filter(attempt.can_take, attempt.pool.variations))
    every = [*visible, *variations]
    if len(every) < LEAST_CASES or len({case.input.kind for case in every}) > 1:
        return None
    if not all(each.case.plain for each in attempt.failures):
        return None
    # The checked build is wanted next, and a compiler keeps only one core busy. Neither may
    # depend on which starts first, so the budget must allow both.
    builds: list[tuple[Any, ...]] = [(prepare_mutants,), (built, "checked")]
    if not is_right_alone(attempt) and attempt.can_build(2):
        in_parallel(lambda build: attempt.once(*build), builds, attempt.judge.jobs)
    if not (mutants := attempt.once(prepare_mutants)):
        return None
    search = Search(mutants, visible, failing, variations)
    # The runner must show the program's own failure, or what it shows of mutants means nothing.
    return None if search.passing([()], failing[:1], FEW_STEPS) else search


def _is_usable(case: Case) -> bool:
    return case.plain and max(case.input.size, case.answer.output.size) < MOST_BYTES


def _is_well_tested(search: Search) -> bool:
    return len(search.visible) + len(search.variations) >= MANY_CASES


def _one_change(search: Search, mends: PassingMutants) -> Finding | None:
    changes, place = search.mutants.changes, search.mutants.place
    best = sorted((number for (number,) in _least_doubtful(search, mends)), key=place)
    if not best:
        return None
    is_sure = mends.on_all
    # Changes far apart can make up for each other. The commonest slip is then the likeliest.
    if place(best[-1]).line - place(best[0]).line > NEAR:
        best, is_sure = [number for number in best if changes[number].mends == "limit"], False
        if not (best and mends.on_all and _is_well_tested(search)):
            return None
        if place(best[-1]).line - place(best[0]).line > NEAR:
            return None
    is_stale = all(changes[number].moved_from is not None for number in best)
    message, advice = (STALE, STALE_ADVICE) if is_stale else (MESSAGE, ADVICE)
    if dropped := [number for number in best if changes[number].mends == "dropped"]:
        best, message = dropped, DROPPED
    found = Finding("line", message, Kind.LINE, place=place(best[0]), advice=advice)
    attempt = search.mutants.attempt
    is_reading = re.search(attempt.guide.reads, attempt.code_at(place(best[0])))
    fits = {"carry-over": is_stale, "unread": is_reading}
    found = found._replace(replaces=tuple(name for name in fits if not fits[name]))
    return found if is_sure else found._replace(confidence="likely")


def _least_doubtful(search: Search, mends: PassingMutants) -> list[Mutant]:
    doubts = {each: sum(search.mutants.changes[n].doubt for n in each) for each in mends.mutants}
    return [each for each, doubt in doubts.items() if doubt == min(doubts.values())]


def _ties(search: Search) -> Finding | None:
    """The place is that of the first condition without which the others do not mend it."""
    ties = tuple(
        number for number, change in search.mutants.changes.items() if change.mends == "ties"
    )
    mends = search.mends([ties]) if len(ties) > 1 else PassingMutants([], False)
    if not mends.mutants:
        return None
    without = {number: tuple(each for each in ties if each != number) for number in ties}
    enough = search.passing(list(without.values()), search.failing)
    needed = (search.mutants.place(n) for n, others in without.items() if others not in enough)
    found = Finding("ties", TIES, Kind.CAUSE, place=min(needed, default=None), advice=TIES_ADVICE)
    return found if mends.on_all else found._replace(kind=Kind.LINE, confidence="likely")


def _two_changes(search: Search) -> Finding | None:
    attempt, place = search.mutants.attempt, search.mutants.place
    is_told = any(finding.kind == Kind.CAUSE for finding in attempt.findings)
    if is_told or attempt.program.language.time_factor > 1 or not _is_well_tested(search):
        return None
    mends = search.mends(_pairs(search))
    lines = [[place(number) for number in pair] for pair in _least_doubtful(search, mends)]
    for first in sorted(lines[0]) if lines and mends.on_all else ():
        if all(any(abs(each.line - first.line) <= NEAR for each in pair) for pair in lines):
            return Finding("line", TWO, Kind.LINE, "likely", first, ADVICE)
    return None


def _pairs(search: Search) -> list[Mutant]:
    """There are too many to try. These are of the commonest slips, or have a change that helps."""
    changes = search.mutants.changes
    singles: list[Mutant] = [(number,) for number, each in changes.items() if each.doubt < 2]
    small = [case for case in search.visible if case.small]
    failing = [case for case in search.failing if case.small][:3]
    helping = search.passed(singles, failing, FEW_STEPS) if len(failing) > 1 else {}
    helpful = [each for each, passed in helping.items() if passed]
    helpful = search.passing(helpful, [case for case in small if case not in search.failing])
    starts = sorted(helpful, key=lambda each: -len(helping[each]))[:STARTS]
    usual = [
        n for n, each in changes.items() if each.mends == "limit" or each.moved_from is not None
    ]
    pairs = [
        *itertools.combinations(usual, 2),
        *((start, other) for (other,) in singles for (start,) in starts),
    ]
    ordered = dict.fromkeys(tuple(sorted(pair)) for pair in pairs)
    return [pair for pair in ordered if search.mutants.can_join(*pair)]
