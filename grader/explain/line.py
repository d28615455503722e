"""The line at fault: where one small change makes every visible case and variation pass."""

from collections.abc import Iterator, Sequence
from typing import Any

from grader.explain.attempt import Attempt
from grader.explain.carried import is_right_alone
from grader.explain.checked import built
from grader.explain.finding import Finding, Kind
from grader.explain.mutants.runs import FEW_STEPS, MANY_STEPS, Mutants, prepare_mutants
from grader.load.cases import Case
from grader.parallel import in_parallel

MESSAGE = "One small change to this line would make your program pass every case that you can see."
ADVICE = (
    "Read the line one word and sign at a time, and say aloud what each does on the input shown."
)
STALE = (
    "The variable that gets its first value on this line still holds something old when a later "
    "loop goes round again. Check how often this line runs, and how often it should."
)
STALE_ADVICE = "Print that variable to standard error at the start of each turn of the loop."
SECONDS = 2.5  # Of CPU time, for all the mutants' runs.
LEAST_CASES = 5  # With fewer, a change may pass by accident.
MOST_BYTES = 60_000  # Of a case's input or answer.
SHARES = 2  # The same on every machine, so that the result is too.
FINALISTS = 30  # Mutants that are run on every variation.
LEAST_MENDED = 0.5  # Of the failing variations. A second mistake may show on those alone.
ONLY_WRITTEN = ("prompt", "extra-output", "wording", "one-line", "number-format")


def explain(attempt: Attempt) -> Iterator[Finding]:
    visible = [each.case for each in attempt.outcomes if _is_usable(each.case)]
    failing = [each.case for each in attempt.failures if each.case in visible]
    if (
        attempt.quick
        or not failing
        or attempt.found("unsteady", "too-slow", "missing-function", *ONLY_WRITTEN)
    ):
        return
    variations = list(filter(attempt.can_take, attempt.pool.variations))
    every = [*visible, *variations]
    if len(every) < LEAST_CASES or len({case.input.kind for case in every}) > 1:
        return
    if not all(each.case.plain for each in attempt.failures):
        return
    # The checked build is wanted next, and a compiler keeps only one core busy.
    builds: list[tuple[Any, ...]] = [(prepare_mutants,), (built, "checked")]
    if not is_right_alone(attempt):
        in_parallel(lambda build: attempt.once(*build), builds, attempt.judge.jobs)
    if not (mutants := attempt.once(prepare_mutants)):
        return
    # The runner must show the program's own failure, or what it shows of mutants means nothing.
    if _passing(mutants, [0], failing[:1], FEW_STEPS):
        return
    small = sorted((case for case in visible if case.small), key=lambda case: case.input.size)
    alive = _passing(mutants, list(mutants.changes), failing[:1], FEW_STEPS)
    alive = _passing(mutants, alive, [*failing[1:3], *small[:: 1 + len(small) // 4]])
    alive = _passing(mutants, alive, small)
    alive, on_all = _best_on_variations(mutants, alive[:FINALISTS], variations)
    alive = _passing(mutants, alive, [case for case in visible if not case.small])

    least = min((mutants.changes[number].doubt for number in alive), default=0)
    best = sorted((n for n in alive if mutants.changes[n].doubt == least), key=mutants.place)
    # Changes far apart can make up for each other's lines, and then nothing says which is wrong.
    if best and mutants.place(best[-1]).line - mutants.place(best[0]).line <= 2:
        is_stale = all(mutants.changes[number].moved_from is not None for number in best)
        message, advice = (STALE, STALE_ADVICE) if is_stale else (MESSAGE, ADVICE)
        found = Finding("line", message, Kind.LINE, place=mutants.place(best[0]), advice=advice)
        yield found if on_all else found._replace(confidence="likely")


def _is_usable(case: Case) -> bool:
    return case.plain and max(case.input.size, case.answer.output.size) < MOST_BYTES


def _best_on_variations(
    mutants: Mutants, numbers: list[int], cases: Sequence[Case]
) -> tuple[list[int], bool]:
    """The mutants that pass most, if that is enough, and whether it is all."""
    if not (numbers and cases):
        return numbers, True
    passed = _passed(mutants, [0, *numbers], cases, MANY_STEPS // 5)
    before = passed.pop(0, set())
    most = max(map(len, passed.values()), default=0)
    return [
        number
        for number, now in passed.items()
        if len(now) == most
        and len(now - before) >= LEAST_MENDED * (len(cases) - len(before))
        and before <= now
    ], most == len(cases)


def _passing(
    mutants: Mutants, numbers: list[int], cases: Sequence[Case], steps: int = MANY_STEPS // 5
) -> list[int]:
    if not cases:
        return numbers
    steps = steps if all(case.small for case in cases) else MANY_STEPS
    passed = _passed(mutants, numbers, cases, steps)
    return sorted(number for number, places in passed.items() if len(places) == len(cases))


def _passed(
    mutants: Mutants, numbers: Sequence[int], cases: Sequence[Case], steps: int
) -> dict[int, set[int]]:
    """The places of the cases that each passes, for as many mutants as the budget allows."""
    shares = [numbers[n::SHARES] for n in range(SHARES)] if len(numbers) > 50 else [numbers]
    seconds = min(SECONDS - mutants.seconds, mutants.attempt.seconds_left)
    seconds /= SHARES + 1 if len(shares) > 1 else 1
    if not numbers or seconds <= 0:
        return {}

    def run(share: Sequence[int]) -> dict[int, set[int]]:
        rows = zip(share, mutants.run(share, cases, steps, seconds), strict=False)
        return {
            number: {n for n, case in enumerate(cases) if mutants.passes(case, *row[n])}
            for number, row in rows
        }

    found = in_parallel(run, shares, mutants.attempt.judge.jobs)
    return {number: places for each in found for number, places in each.items()}
