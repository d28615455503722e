"""A program that answers differently each time. Nothing else that it does is evidence."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.observations import is_unsteady


def explain(attempt: Attempt) -> Iterator[Finding]:
    if is_unsteady(attempt):
        yield Finding("unsteady")
