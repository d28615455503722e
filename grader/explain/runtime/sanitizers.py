"""Mistakes that a language lets pass in silence, found by building the program with checks."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Place, by_rules
from grader.explain.observations import is_right_alone, is_unsteady, observation, variant_build
from grader.explain.runner import ENDLESS
from grader.explain.source.places import code_at, place_in
from grader.judge.verdicts import Outcome
from grader.result import Verdict
from grader.run.sandbox.box import MB
from grader.text import decode

RUNS = {"checked": 3, "traced": 1}  # Of each variant. Valgrind is the slower by far.
OFTEN_HARMLESS = ("no-return", "uninitialised")
NEAR = 4  # Lines, from a loop's limit to the index that it spoils.
CPU_SECONDS, MORE_MEMORY = 3, 1024 * MB


class Report(NamedTuple):
    """What a sanitizer or Valgrind objected to."""

    id: str
    place: Place
    finding: Finding


def explain(attempt: Attempt) -> Iterator[Finding]:
    if not _can_check(attempt) or is_right_alone(attempt):
        return
    report = _first_report(attempt, "checked")
    if not report:
        yield from _warnings(attempt)
    elif not _may_be_harmless(attempt, report):
        yield report.finding
    else:
        file, line = report.place
        span = Place(file, line - NEAR), Place(file, line + NEAR)
        yield report.finding._replace(name="memory-error/near-the-line", span=span)
        yield report.finding._replace(
            verify=lambda: is_unsteady(attempt) or _depends_on_memory(attempt)
        )


def with_valgrind(attempt: Attempt) -> Iterator[Finding]:
    if not _can_check(attempt) or is_right_alone(attempt) or _first_report(attempt, "checked"):
        return
    if _finished(attempt) and attempt.builder.can_build(2):
        report = _first_report(attempt, "traced")
        if report and _depends_on_memory(attempt):
            yield report.finding


def beside_a_trap(attempt: Attempt) -> Iterator[Finding]:
    """Past the end of a call's list there is often a 0, and reading it can look like a trap."""
    if _can_check(attempt) and attempt.of_calls and (report := _first_report(attempt, "checked")):
        yield report.finding


@observation
def error_output(attempt: Attempt, variant: str, outcome: Outcome) -> str:
    """What that build, if there is one, prints to standard error on the outcome's input."""
    if not (program := variant_build(attempt, variant)):
        return ""
    limits = attempt.runner.limits(outcome.case)
    cpu = limits.cpu if outcome.verdict in ENDLESS else CPU_SECONDS
    limits = limits._replace(cpu=cpu, memory=limits.memory + MORE_MEMORY)
    run = program.run(outcome.case.input, limits)
    attempt.budget.spend(run.seconds)
    return decode(run.stderr)


def _can_check(attempt: Attempt) -> bool:
    return bool(attempt.guide.checks) and not attempt.quick


def _finished(attempt: Attempt) -> list[Outcome]:
    return [each for each in attempt.failures if each.verdict not in ENDLESS]


def _first_report(attempt: Attempt, variant: str) -> Report | None:
    finished = _finished(attempt)
    for failure in (finished or attempt.failures[:1])[: RUNS[variant]]:
        text = error_output(attempt, variant, failure)
        place, found = place_in(attempt, text), by_rules("memory-error", attempt.guide.checks, text)
        # Any wrong sum, or a loop that never ends, overflows in the end.
        if (
            place
            and found
            and found.rule
            and (found.rule.id != "overflow" or [failure] == finished[:1])
        ):
            return Report(found.rule.id, place, found._replace(place=place, failure=failure))
    return None


def _may_be_harmless(attempt: Attempt, report: Report) -> bool:
    """A step outside an array is often real, and yet not why the answer is wrong."""
    crashes = any(each.verdict != Verdict.WRONG_ANSWER for each in _finished(attempt))
    if report.id != "out-of-bounds" or crashes:
        return False
    # A text that is read into too little room mostly spills where nothing else is kept.
    code = code_at(attempt, report.place)
    if re.search(attempt.guide.reads, code) and not re.search(r"\w\[", code):
        return True
    passing = [each for each in attempt.outcomes if each.verdict == Verdict.PASSED][:1]
    reports = (error_output(attempt, "checked", each) for each in passing)
    return any(place_in(attempt, text) == report.place for text in reports)


@observation
def _depends_on_memory(attempt: Attempt) -> bool:
    """Whether what happens to be in memory changes what the program does."""
    failures = _finished(attempt)[:3]
    for variant in ("zeroed", "poisoned"):
        if not (program := variant_build(attempt, variant)):
            return attempt.builder.can_build()  # If so, this machine has no way to tell.
        again = attempt.runner.try_cases([each.case for each in failures], program)
        pairs = zip(again, failures, strict=True)
        if any((a.verdict, a.output) != (b.verdict, b.output) for a, b in pairs):
            return True
    return False


def _warnings(attempt: Attempt) -> Iterator[Finding]:
    """Each is offered as a cause, for which it needs support, and then as a guess."""
    program = variant_build(attempt, "checked")
    lines = re.findall(r"(?m)^.*warning.*", program.warnings) if program else []
    for rule in attempt.guide.warnings:
        for line in lines:
            if (found := by_rules("warning", [rule], line)) and (place := place_in(attempt, line)):
                found = found._replace(place=place)
                yield found
                verify = functools.partial(_may_do_harm, attempt, rule.id, line)
                yield found._replace(name="warning/guess", confidence="likely", verify=verify)


def _may_do_harm(attempt: Attempt, rule_id: str, warning: str) -> bool:
    """With no time left for the builds that would tell, a compiler that is sure is believed."""
    if rule_id not in OFTEN_HARMLESS or _depends_on_memory(attempt):
        return True
    is_sure = rule_id == "uninitialised" and "may be" not in warning
    return not attempt.builder.can_build() and (is_sure or is_unsteady(attempt))
