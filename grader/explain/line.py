"""The line at fault: where one small change makes every visible case and variation pass."""

from collections.abc import Iterator, Sequence

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.mutants.runs import FEW_STEPS, MANY_STEPS, Mutants, prepare_mutants
from grader.load.cases import Case
from grader.parallel import in_parallel

MESSAGE = "One small change to this line would make your program pass every case that you can see."
ADVICE = (
    "Read the line one word and sign at a time, and say aloud what each does on the input shown."
)
SECONDS = 2.5  # Of CPU time, for all the mutants' runs.
LEAST_CASES = 5  # With fewer, a change may pass by accident.
MOST_BYTES = 60_000  # Of a case's input or answer.
SHARES = 2  # The same on every machine, so that the result is too.


def explain(attempt: Attempt) -> Iterator[Finding]:
    usable = [each.case for each in attempt.outcomes if _is_usable(each.case)]
    failing = [each.case for each in attempt.failures if each.case in usable]
    every = sorted([*usable, *attempt.pool.variations], key=lambda case: case.input.size)
    if len({case.input.kind for case in every}) > 1 or not all(
        o.case.plain for o in attempt.failures
    ):
        return
    if attempt.quick or not failing or len(every) < LEAST_CASES:
        return
    if attempt.found(
        "unsteady",
        "too-slow",
        "prompt",
        "extra-output",
        "wording",
        "number-format",
        "one-line",
        "missing-function",
    ):
        return
    if not (mutants := attempt.once(prepare_mutants)):
        return
    # The runner must show the program's own failure, or what it shows of mutants means nothing.
    if _passing(attempt, mutants, [0], failing[:1], FEW_STEPS):
        return
    small = [case for case in every if case.small]
    rounds = [
        (failing[:1], FEW_STEPS),
        ([*failing[1:3], *small[:: 1 + len(small) // 5]], 10 * FEW_STEPS),
        (small, MANY_STEPS),
    ]
    alive = list(mutants.changes)
    for cases, steps in [*rounds, ([case for case in every if not case.small], MANY_STEPS)]:
        alive = _passing(attempt, mutants, alive, cases, steps) if cases else alive
    least = min((mutants.changes[number].doubt for number in alive), default=0)
    places = sorted({mutants.place(n) for n in alive if mutants.changes[n].doubt == least})
    # Changes far apart can make up for each other's lines, and then nothing says which is wrong.
    if places and places[-1].line - places[0].line <= 2:
        yield Finding("line", MESSAGE, Kind.LINE, place=places[0], advice=ADVICE)


def _is_usable(case: Case) -> bool:
    return case.plain and max(case.input.size, case.answer.output.size) < MOST_BYTES


def _passing(
    attempt: Attempt, mutants: Mutants, numbers: Sequence[int], cases: Sequence[Case], steps: int
) -> list[int]:
    seconds = (SECONDS - mutants.seconds) / (SHARES + 1 if len(numbers) > 50 else 1)
    if not numbers or seconds <= 0:
        return []

    def survivors(share: Sequence[int]) -> list[int]:
        rows = zip(share, mutants.run(share, cases, steps, seconds), strict=False)
        return [
            number
            for number, row in rows
            if all(
                status == "ok" and not attempt.judge.objection(case, output)
                for case, (status, output) in zip(cases, row, strict=True)
            )
        ]

    shares = [numbers[n::SHARES] for n in range(SHARES)] if len(numbers) > 50 else [numbers]
    return sorted(n for found in in_parallel(survivors, shares, attempt.judge.jobs) for n in found)
