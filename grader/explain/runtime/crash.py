"""Where a program crashes, and why."""

import functools
import re
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.budget import SECONDS
from grader.explain.finding import Finding, by_rules
from grader.explain.runtime.indexes import error_with_index
from grader.explain.runtime.sanitizers import error_output
from grader.explain.source.files import lacks
from grader.explain.source.places import code_at, crash_place, place_in
from grader.judge.verdicts import Outcome
from grader.result import Verdict

# How the runtimes' own stack traces mark an exception that wraps another.
CHAINED = re.compile("Caused by|direct cause|During handling|--->")


def explain(attempt: Attempt) -> Iterator[Finding]:
    crashes = [each for each in attempt.failures if each.verdict == Verdict.RUNTIME_ERROR]
    crashes = [each for each in crashes if not (each.reply and each.reply.problem)]
    if not crashes:
        return
    first, guide = crashes[0], attempt.guide
    if found := _account_of(attempt, first):
        named = crash_place(attempt, first.error)
        hides_traps = found.rule and found.rule.hides_traps and crashes == attempt.failures
        yield found.with_detail("hides-traps", hides_traps)._replace(
            failure=first,
            shows=lambda other: crash_place(attempt, other.error) == named,
            restated=functools.partial(_restated, attempt, found) if found.values else None,
        )
    elif first.case.input.runs_program and not attempt.of_calls and lacks(attempt, guide.prints):
        yield Finding("no-output/no-print")  # It may return the answer from `main`.


def _account_of(attempt: Attempt, crash: Outcome) -> Finding | None:
    guide = attempt.guide
    # An optimised build often names the wrong line, or none.
    checked = "" if attempt.quick else error_output(attempt, "checked", crash)
    place = crash_place(attempt, checked) or crash_place(attempt, crash.error)
    found = (
        (raised_on_purpose(code_at(attempt, place), crash.error) if place else None)
        or (by_rules("known-crash", guide.checks, checked) if place_in(attempt, checked) else None)
        or by_rules("known-crash", guide.crashes, crash.error, crash.status)
    )
    if found and place and (error := error_with_index(attempt, crash, place)):
        found = by_rules("known-crash", guide.crashes, error) or found
    if not (found or place):
        return None
    found = (found or Finding("crash"))._replace(place=place)
    return found.with_detail("sanitized", checked and place)


def _restated(attempt: Attempt, first: Finding, crash: Outcome) -> Finding | None:
    attempt.budget.renew(at_least=SECONDS)
    found = _account_of(attempt, crash) if crash.verdict == Verdict.RUNTIME_ERROR else None
    return found if found and found.place == first.place else None


def raised_on_purpose(line: str, error: str) -> Finding | None:
    """The exception's usual cause would mislead if the student's own code makes it."""
    made = re.search(r"\b(raise|throw) +(?:new +)?(?:\w+(?:\.|::))*(\w+)", line)
    if not (made and re.search(rf"\b{made[2]}(:|'|$)", error, re.MULTILINE)) or CHAINED.search(
        error
    ):
        return None
    is_stub = re.match("NotImplemented|UnsupportedOperation", made[2])
    return Finding("crash-raised/unwritten" if is_stub else "crash-raised", {"keyword": made[1]})
