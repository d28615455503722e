"""Nothing has been written yet."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.program.source.untouched:
        yield Finding("starter", complete=True)
