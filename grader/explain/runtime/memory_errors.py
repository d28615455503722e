"""The overrun or the leak that has failed a case, in a kata with `memory_errors: fail`."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.source.places import place_in
from grader.run.memory_errors import LEAK, OVERRUN

NAMES = {OVERRUN: "memory-misuse", LEAK: "memory-leak"}


def explain(attempt: Attempt) -> Iterator[Finding]:
    """An overrun is told before a leak."""
    failures = [each for each in attempt.failures if each.status in NAMES]
    if first := min(failures, key=lambda each: each.status == LEAK, default=None):
        yield Finding(
            NAMES[first.status],
            {"reason": first.error.partition("\n")[0]},
            place=place_in(attempt, first.error),
            complete=failures == attempt.failures,
            failure=first,
            shows=lambda other: other.status == first.status,
        )
