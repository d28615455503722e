"""Nothing has been written yet."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind

MESSAGE = (
    "This is still the starter program. Read the statement, then fill in the parts marked TODO."
)


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.program.source.untouched:
        yield Finding("starter", MESSAGE, Kind.CAUSE, complete=True, hides_traps=True)
