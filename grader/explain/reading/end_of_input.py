"""A program that crashes because it reads past the end of its input."""

import re
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.source.places import crash_place


def explain(attempt: Attempt) -> Iterator[Finding]:
    pattern = attempt.program.language.end_of_input
    for each in attempt.failures if pattern else ():
        if re.search(pattern, each.error):
            yield Finding("end-of-input", place=crash_place(attempt, each.error), failure=each)
