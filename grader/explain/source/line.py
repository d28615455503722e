"""The line at fault: where a small change makes every visible case and variation pass."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence

from grader.explain.attempt import Attempt
from grader.explain.budget import ALL_SECONDS
from grader.explain.finding import Finding, Place
from grader.explain.observations import is_right_alone, observation, variant_build
from grader.explain.quoting import quoted
from grader.explain.source.places import code_at
from grader.explain.source.search.build import (
    Build,
    build,
    files_of,
    first_build,
    own_files,
    solution_files,
)
from grader.explain.source.search.change import Change, Tier
from grader.explain.source.search.donors import Donors
from grader.explain.source.search.reach import Function
from grader.explain.source.search.stages import Repair, Search
from grader.explain.source.subjects import may_run, own_functions
from grader.load.kata.cases import Case
from grader.parallel import in_parallel

# The last tier that is tried with so many cases and variations. Later ones could pass by accident.
EVIDENCE = {3: Tier.SLIP, 8: Tier.JUMP, 20: Tier.BORROWED}
WELL_TESTED = max(EVIDENCE)
MOST_BYTES = 60_000  # Of a case's input or answer.
LEAST_SECONDS = 1.75  # For its runs, even if earlier explainers have spent the budget.
NEAR = 2  # Lines, within which two changes count as one place.
# Topics that are told in preference to another change nearby.
WELL_KNOWN = ("dropped-result", "digit", "backwards")
TOLD_OF_A_FUNCTION = {"condition", "loop", "index", "value", "text"}  # Details in the catalogue.


def explain(attempt: Attempt) -> Iterator[Finding]:
    if search := _search(attempt):
        ties = None if _mends_all(_repairs(attempt)) else _ties(search)
        if found := ties or _one_change(attempt, search, _repairs(attempt)):
            yield found


def borrowed(attempt: Attempt) -> Iterator[Finding]:
    """Tries parts of right programs in the same language, and classmates' conditions."""
    search = _search(attempt)
    if not search or _mends_all(_repairs(attempt)) or search.evidence < WELL_TESTED:
        return
    files = own_files(attempt)
    if not attempt.classmates and files[0].dialect.typed:
        return  # A second build is too long a wait for what the solution alone would add.
    donors = Donors([*solution_files(attempt), *files_of(attempt.classmates)])
    changes = [change for each in files for change in donors.borrowed_lines(each)]
    left = attempt.budget.total_seconds
    if attempt.classmates:  # Nobody is waiting, and later findings must not depend on classmates.
        attempt.budget.total_seconds = ALL_SECONDS
    try:
        is_worth_it = changes or attempt.classmates
        again = is_worth_it and _search_in(
            attempt, build(attempt, changes, bool(attempt.classmates))
        )
        repairs = again.single_changes(donors, Tier.BORROWED, Tier.BORROWED) if again else []
    finally:
        if attempt.classmates:
            attempt.budget.total_seconds = left
    if found := _one_change(attempt, search, repairs):
        yield found


def two_changes(attempt: Attempt) -> Iterator[Finding]:
    search = _search(attempt)
    if not search or _mends_all(_repairs(attempt)) or search.evidence < WELL_TESTED:
        return
    best = _best(search.repairs(search.pairs()) if not search.trials.is_spent else [])
    pairs = [each.changes for each in best if not each.misses]
    # A limit that is moved is the likelier of two changes to make up for something else.
    for first in sorted(pairs[0], key=lambda c: (c.moves_limit, c.place)) if pairs else ():
        if all(any(_are_near([each.place, first.place]) for each in pair) for pair in pairs):
            name = "line/two-changes" if len(pairs[0]) == 2 else "line/repeated"
            yield Finding(name, confidence="likely", place=first.place)


def in_one_function(attempt: Attempt) -> Iterator[Finding]:
    """Where several functions are faulty, a change to one can only mend the cases that run it."""
    search = _search(attempt) if len(own_functions(attempt)) > 1 else None
    if not search or _mends_all(_repairs(attempt)):
        return
    failing = [search.trials.cases[n] for n in search.failing]
    suspects = (f for case in failing for f in own_functions(attempt) if may_run(attempt, f, case))
    for function in dict.fromkeys(suspects):
        part = search.narrowed(function.holds, functools.partial(may_run, attempt, function))
        is_new = part.failing != search.failing and part.evidence >= min(EVIDENCE)
        if is_new and (found := _in_function(attempt, part, function)):
            yield found


def _in_function(attempt: Attempt, search: Search, function: Function) -> Finding | None:
    repairs = search.single_changes(Donors(solution_files(attempt)), Tier.TOKEN, _last_tier(search))
    changes = [each.changes[0] for each in _best(repairs) if not each.misses]
    if not (changes and _are_near([each.place for each in changes])):
        return None
    place = changes[0].place
    topics = {each.topic.partition("-")[0] for each in changes if each.place == place}
    found = Finding("line/in-function", {"name": function.name}, confidence="likely", place=place)
    return found.with_detail(min(topics), len(topics) == 1 and topics <= TOLD_OF_A_FUNCTION)


@observation
def _search(attempt: Attempt) -> Search | None:
    if attempt.quick or not any(_is_usable(each.case) for each in attempt.failures):
        return None
    if len(attempt.outcomes) + len(attempt.pool.variations) < min(EVIDENCE):
        return None
    least = LEAST_SECONDS * attempt.program.language.time_factor
    attempt.budget.keep_in_total(attempt.guide.build_seconds + least)
    # The checked build is wanted next, and a compiler keeps only one core busy. Neither may
    # depend on which starts first, so the budget must allow both.
    builds: list[Callable[[], object]] = [
        lambda: first_build(attempt),
        lambda: variant_build(attempt, "checked"),
    ]
    if not is_right_alone(attempt) and attempt.builder.can_build(2):
        in_parallel(lambda each: each(), builds, attempt.judge.jobs)
    if built := first_build(attempt):
        attempt.budget.keep_in_total(least)  # Edits that did not compile have cost more builds.
    return _search_in(attempt, built)


def _search_in(attempt: Attempt, built: Build | None) -> Search | None:
    if not built:
        return None

    def usable(cases: Sequence[Case]) -> list[Case]:
        return [each for each in cases if _is_usable(each) and built.mutants.can_run(each)]

    passing = [each.case for each in attempt.outcomes if not each.failed]
    search = Search(
        built,
        usable([each.case for each in attempt.failures]),
        usable(sorted(passing, key=lambda case: case.input.size)),
        usable(list(filter(attempt.runner.can_take, attempt.pool.variations))),
    )
    return search if search.failing and search.evidence >= min(EVIDENCE) else None


def _is_usable(case: Case) -> bool:
    return max(case.input.size, case.answer.output.size) < MOST_BYTES


@observation
def _repairs(attempt: Attempt) -> list[Repair]:
    search = _search(attempt)
    assert search
    last = _last_tier(search)
    if is_right_alone(attempt):  # A variable is not reset, or an overrun reads old data.
        topics = "not-reset", "block", "ties", "dropped-result"
        search.changes = [c for c in search.changes if c.moves_limit or c.topic in topics]
        last = Tier.SLIP
    return search.single_changes(Donors(solution_files(attempt)), Tier.TOKEN, last)


def _last_tier(search: Search) -> Tier:
    return max(tier for least, tier in EVIDENCE.items() if search.evidence >= least)


def _mends_all(repairs: Sequence[Repair]) -> bool:
    return any(not each.misses for each in repairs)


def _best(repairs: Sequence[Repair]) -> list[Repair]:
    best = min((each.rank for each in repairs), default=None)
    return [each for each in repairs if each.rank == best]


def _are_near(places: Sequence[Place]) -> bool:
    first, last = min(places), max(places)
    return first.file == last.file and last.line - first.line <= NEAR


def _one_change(attempt: Attempt, search: Search, repairs: Sequence[Repair]) -> Finding | None:
    if not (best := _best(repairs)):
        return None
    changes, is_sure = [each.changes[0] for each in best], not best[0].misses
    # Changes far apart can make up for each other. The commonest slip is then the likeliest.
    if not _are_near([each.place for each in changes]):
        if not is_sure or search.evidence < WELL_TESTED:
            return None
        limits = [each for each in changes if each.moves_limit]
        if not (limits and _are_near([each.place for each in limits])):
            return _either(attempt, changes)
        changes, is_sure = limits, False
    changes = [each for each in changes if each.topic in WELL_KNOWN] or changes
    place = changes[0].place
    name = _name([each for each in changes if each.place == place])
    reads = re.search(attempt.guide.reads, code_at(attempt, place))
    found = Finding(name, confidence="confirmed" if is_sure else "likely", place=place)
    found = found.with_detail("resets-nothing", name != "line/not-reset")
    return found.with_detail("reads-nothing", not reads)


def _either(attempt: Attempt, changes: Sequence[Change]) -> Finding | None:
    """Names both places if there are just two. A condition leads, or else the later line."""
    ordered = sorted(
        changes, key=lambda c: (c.topic.startswith("condition"), c.place), reverse=True
    )
    place = ordered[0].place
    others = [each.place for each in ordered if not _are_near([place, each.place])]
    # A larger change that works in two places tends to be a way round the mistake in both.
    if ordered[0].tier > Tier.SLIP or not (others and _are_near(others)):
        return None
    other = quoted(code_at(attempt, others[0]))
    return Finding("line/either", {"other": other}, confidence="likely", place=place)


def _name(changes: Sequence[Change]) -> str:
    """That of the finding which is true of all these changes to one line."""
    topics = {"condition" if each.topic == "ties" else each.topic for each in changes}
    if len(topics) > 1 and all(each.startswith("condition") for each in topics):
        return "line/condition"
    return f"line/{topics.pop()}" if len(topics) == 1 and all(topics) else "line"


def _ties(search: Search) -> Finding | None:
    """The place is that of the first condition without which the others do not mend it."""
    ties = tuple(each for each in search.changes if each.topic == "ties")
    if len(ties) < 2 or not search.trials.can_make(*ties) or not (found := search.repairs([ties])):
        return None
    without = {change: tuple(each for each in ties if each != change) for change in ties}
    enough = search.trials.passing(list(without.values()), search.failing)
    place = min((each.place for each, rest in without.items() if rest not in enough), default=None)
    if found[0].misses:
        return Finding("ties/guess", confidence="likely", place=place)
    return Finding("ties", place=place)
