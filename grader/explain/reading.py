"""Mistakes in reading the input."""

import re
from collections.abc import Iterator

from grader.explain.attempt import Attempt, Finding

END_OF_INPUT = (
    "Your program tried to read more input than there is. Check how many lines or numbers it "
    "reads, and how it knows when to stop."
)


def explain(attempt: Attempt) -> Iterator[Finding]:
    pattern = not attempt.explained and attempt.program.language.end_of_input
    if pattern and any(re.search(pattern, outcome.error) for outcome in attempt.failures):
        yield Finding("end-of-input", END_OF_INPUT)
