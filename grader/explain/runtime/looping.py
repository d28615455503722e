"""A program that does not finish: it waits, reads on after the end, loops for ever or is slow."""

import re
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Place
from grader.explain.runner import ENDLESS
from grader.explain.source.places import code_at
from grader.explain.source.search.build import first_build
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Data
from grader.result import Verdict

# Whatever a reading loop may be waiting for: a line's end, a zero, a minus, a letter, more values.
MORE_INPUT = b"\n0\n-1\n\n" + b"1\n" * 20 + b"\0 x\n"
NONSENSE = b"~"  # No loop waits for this, but it spoils an input that is read all at once.
TINY_BYTES, TINY_NUMBER = 40, 4  # Bytes and digits of an input on which nothing is slow.


def explain(attempt: Attempt) -> Iterator[Finding]:
    stuck = [each for each in attempt.failures if each.verdict in ENDLESS]
    if not stuck:
        return
    first = stuck[0]
    finished = [
        each for each in attempt.outcomes if each.verdict not in (*ENDLESS, Verdict.SKIPPED)
    ]
    timed_out = first.verdict == Verdict.TIME_LIMIT
    if timed_out and first.seconds < attempt.judge.limits(attempt.program, first.case).cpu / 2:
        yield Finding("waits", failure=first)
        return
    if first.case.input.is_test_code:  # Its length says nothing of how much it asks for.
        yield from [Finding("too-slow", failure=first)] if first.case.large and finished else []
        return
    text = first.case.input.text()
    tiny = first.case.input.size <= TINY_BYTES and not re.search(rf"\d{{{TINY_NUMBER + 1}}}", text)
    if finished and not tiny and timed_out and _only_the_largest(stuck, finished):
        yield Finding("too-slow", failure=first)
        return
    built = None if attempt.quick or first.case.large else first_build(attempt)
    place = built.mutants.loop_on(first.case) if built else None
    if first.reply and not first.reply.loaded:
        yield Finding("endless-loop/loading", {"reason": first.error}, place=place, failure=first)
    elif _waits_for_input(attempt, first, place):
        yield Finding("reads-for-ever", place=place, failure=first)
    elif place:
        name = "endless-loop" if tiny or not finished else "long-loop"
        yield Finding(name, place=place, failure=first)
    elif tiny and not finished:
        yield Finding("endless-loop/no-line", failure=first)


def _only_the_largest(stuck: list[Outcome], finished: list[Outcome]) -> bool:
    def extent(outcome: Outcome) -> tuple[int, int]:
        digits = re.findall(r"\d+", outcome.case.input.text()[:10_000])
        return outcome.case.input.size, max(map(len, digits), default=0)

    sizes, digits = zip(*map(extent, finished), strict=True)
    extents = (extent(each) for each in stuck if not each.case.large)
    return all(size > max(sizes) or longest > max(digits) for size, longest in extents)


def _waits_for_input(attempt: Attempt, outcome: Outcome, loop: Place | None) -> bool:
    if not _ends_with(attempt, outcome, MORE_INPUT):
        return False
    reads = loop and re.search(attempt.guide.reads, code_at(attempt, loop))
    return bool(reads) or not _ends_with(attempt, outcome, NONSENSE)


def _ends_with(attempt: Attempt, outcome: Outcome, more: bytes) -> bool:
    given = outcome.case.input
    longer = given._replace(stdin=Data.of(given.stdin.read() + more))
    made_up = outcome.case._replace(name="")  # It is not run again in case it waits for a key.
    [again] = attempt.runner.try_cases([made_up], instead=[longer])
    return given.runs_program and again.verdict not in ENDLESS
