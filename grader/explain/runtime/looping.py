"""A program that does not finish: it waits, reads on after the end, loops for ever or is slow."""

import re
from collections.abc import Iterator

from grader.explain.attempt import ENDLESS, Attempt, size_of
from grader.explain.finding import Finding, Kind
from grader.explain.source.mutants.runs import prepare_mutants
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Data
from grader.result import Verdict

MESSAGES = {
    "waits": "Your program stands still instead of working. Look for a sleep, or a wait for a key.",
    "reads-for-ever": "Your program goes on reading after the input has ended, waiting for "
    "something that never comes. Check what should end your reading loop, and that it also ends "
    "when there is no more input.",
    "endless-loop": "A loop in your program never ends, even on a small input. Check that "
    "something in the loop changes what its condition tests, in the right direction.",
    "long-loop": "Your program stays in one loop until it is stopped. Either that loop never ends "
    "on this input, or it does far more work than it needs to.",
    "too-slow": "Your program finishes the smaller inputs but is too slow on the largest. Look for "
    "work that is done again and again, or a loop over every value up to a large number.",
}
NEVER_ENDS = (
    "Your program never ends, even on a small input. Look for a loop whose condition never "
    "changes, or a function that calls itself without end."
)
ADVICE = "Print the loop's variables to standard error each time round, and see what repeats."
# Whatever a reading loop may be waiting for: a line's end, a zero, a minus, a letter, more values.
MORE_INPUT = b"\n0\n-1\n\n" + b"1\n" * 20 + b"\0 x\n"
TINY_BYTES, TINY_NUMBER = 40, 4  # Bytes and digits of an input on which nothing is slow.


def explain(attempt: Attempt) -> Iterator[Finding]:
    stuck = [each for each in attempt.failures if each.verdict in ENDLESS]
    if not stuck or any(finding.failure in stuck for finding in attempt.findings):
        return
    first = stuck[0]
    finished = [
        each for each in attempt.outcomes if each.verdict not in (*ENDLESS, Verdict.SKIPPED)
    ]
    timed_out = first.verdict == Verdict.TIME_LIMIT
    if timed_out and first.seconds < attempt.judge.limits(attempt.program, first.case).cpu / 2:
        yield Finding("waits", MESSAGES["waits"], Kind.CAUSE, failure=first)
        return
    text = first.case.input.text()
    tiny = size_of(first) <= TINY_BYTES and not re.search(rf"\d{{{TINY_NUMBER + 1}}}", text)
    if finished and not tiny and timed_out and _only_the_largest(stuck, finished):
        if not attempt.names_a_trap:
            yield Finding("too-slow", MESSAGES["too-slow"], Kind.CAUSE, failure=first)
        return
    mutants = None if attempt.quick or first.case.large else attempt.once(prepare_mutants)
    place = mutants.loop_on(first.case) if mutants else None
    if first.reply and not first.reply.loaded:
        yield Finding("endless-loop", first.error, Kind.CAUSE, place=place, failure=first)
        return
    if _ends_with_more_input(attempt, first):
        name = "reads-for-ever"
    elif place or (tiny and not finished):
        name = "endless-loop" if tiny or not finished else "long-loop"
    else:
        return
    message = NEVER_ENDS if name == "endless-loop" and not place else MESSAGES[name]
    yield Finding(name, message, Kind.CAUSE, place=place, advice=ADVICE, failure=first)


def _only_the_largest(stuck: list[Outcome], finished: list[Outcome]) -> bool:
    def extent(outcome: Outcome) -> tuple[int, int]:
        digits = re.findall(r"\d+", outcome.case.input.text()[:10_000])
        return size_of(outcome), max(map(len, digits), default=0)

    sizes, digits = zip(*map(extent, finished), strict=True)
    extents = (extent(each) for each in stuck if not each.case.large)
    return all(size > max(sizes) or longest > max(digits) for size, longest in extents)


def _ends_with_more_input(attempt: Attempt, outcome: Outcome) -> bool:
    given = outcome.case.input
    longer = given._replace(stdin=Data.of(given.stdin.read() + MORE_INPUT))
    [again] = attempt.try_cases([outcome.case], instead=[longer])
    return given.runs_program and again.verdict not in ENDLESS
