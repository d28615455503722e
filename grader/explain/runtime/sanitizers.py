"""Mistakes that a language lets pass in silence, found by building the program with checks."""

import re
from collections.abc import Iterator, Mapping, Sequence

from grader.explain.attempt import ENDLESS, Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.inputs.carry_over import is_right_alone
from grader.explain.source.files import lacks
from grader.judge.verdicts import Outcome
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import MB
from grader.text import decode

ADVICE = "Just before that line, print the values that it uses to standard error."
RUNS = {"checked": 3, "traced": 1}  # Of each variant. Tracing is the slower by far.
OFTEN_HARMLESS = ("no-return", "uninitialised")
NEAR = 4  # Lines, from a loop's limit to the index that it spoils.
CPU_SECONDS, MORE_MEMORY = 3, 1024 * MB


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.quick or not attempt.guide.checks or attempt.found("missing-function"):
        return
    if attempt.found("no-output") and lacks(attempt, attempt.guide.prints):
        return
    # Past the end of a call's list there is often a 0, and reading that can look just like a trap.
    only_bounds = attempt.names_a_trap and attempt.of_calls
    if not only_bounds and (attempt.explained or attempt.names_a_trap or is_right_alone(attempt)):
        return
    finished = [each for each in attempt.failures if each.verdict not in ENDLESS]
    for name, count in RUNS.items():
        for failure in (finished or attempt.failures[:1])[:count]:
            report = attempt.once(report_on, name, failure)
            place, found = attempt.place_in(report), cause_in(report, attempt.guide.checks)
            # Any wrong sum, or a loop that never ends, overflows in the end.
            if found and found.id == "overflow" and finished[:1] != [failure]:
                continue
            if place and found:
                found = found._replace(place=place, replaces=("unread", "unsteady"))
                if not (only_bounds or _does_harm(attempt, name, found, finished)):
                    return
                if not any(f.place == place and f.kind == Kind.CAUSE for f in attempt.findings):
                    yield found._replace(kind=Kind.CAUSE, place=place, failure=failure)
                return
        if only_bounds:
            return
        program = attempt.once(built, "checked")
        if program and (warned := _warned(attempt, program.warnings, finished)):
            yield warned
            return
        if attempt.found("line") or not finished or not attempt.can_build(2):  # Tracing is slow.
            return


def _does_harm(attempt: Attempt, variant: str, found: Finding, failures: Sequence[Outcome]) -> bool:
    """A step outside an array is often real and yet not why the answer is wrong."""
    if variant == "traced":
        return _depends_on_memory(attempt, failures)
    if found.id != "out-of-bounds" or any(
        each.verdict != Verdict.WRONG_ANSWER for each in failures
    ):
        return True
    passing = [each for each in attempt.outcomes if each.verdict == Verdict.PASSED]
    # A text that is read into too little room mostly spills where nothing else is kept.
    code = attempt.code_at(found.place) if found.place else ""
    is_spilt = re.search(attempt.guide.reads, code) and not re.search(r"\w\[", code)
    if not is_spilt and not (
        passing and attempt.place_in(report_on(attempt, variant, passing[0])) == found.place
    ):
        return True
    lines = (each.place.line for each in attempt.findings if each.id == "line" and each.place)
    is_near = found.place and any(abs(line - found.place.line) <= NEAR for line in lines)
    return bool(is_near) or attempt.found("unsteady") or _depends_on_memory(attempt, failures)


def _depends_on_memory(attempt: Attempt, failures: Sequence[Outcome]) -> bool:
    """Whether what happens to be in memory changes what the program does."""
    for variant in ("zeroed", "poisoned"):
        if not (program := attempt.once(built, variant)):
            return attempt.can_build()  # If so, this machine has no way to tell.
        again = attempt.try_cases([each.case for each in failures[:3]], program)
        if any(
            (a.verdict, a.output) != (b.verdict, b.output)
            for a, b in zip(again, failures, strict=False)
        ):
            return True
    return False


def report_on(attempt: Attempt, variant: str, failure: Outcome) -> str:
    """What that build, if there is one, prints to standard error on the failure's input."""
    if not (program := attempt.once(built, variant)):
        return ""
    limits = attempt.limits(failure.case)
    cpu = limits.cpu * 4 if failure.verdict in ENDLESS else CPU_SECONDS
    limits = limits._replace(cpu=cpu, memory=limits.memory + MORE_MEMORY)
    run = program.run(failure.case.input, limits)
    attempt.spend(run.seconds)
    return decode(run.stderr)


def cause_in(text: str, causes: Sequence[Mapping[str, str]]) -> Finding | None:
    for cause in causes:
        if match := re.search(cause["match"], text, re.MULTILINE):
            details = [(group or "")[:40] for group in match.groups()]
            message = cause["message"].format("", *details)
            found = Finding(cause["id"], message, advice=cause.get("advice", ADVICE))
            return found._replace(hides_traps=bool(cause.get("hides_traps")))
    return None


def _warned(attempt: Attempt, warnings: str, finished: Sequence[Outcome]) -> Finding | None:
    """A warning is only a guess, unless another finding has led to its line."""
    for cause in attempt.guide.warnings:
        for line in re.findall(r"(?m)^.*warning.*", warnings):
            if (found := cause_in(line, [cause])) and (place := attempt.place_in(line)):
                if any(each.place == place for each in attempt.findings):
                    return found._replace(kind=Kind.CAUSE, place=place)
                if attempt.found("line"):
                    continue
                if found.id not in OFTEN_HARMLESS or _depends_on_memory(attempt, finished):
                    return found._replace(kind=Kind.LINE, place=place, confidence="likely")
                break
    return None


def built(attempt: Attempt, name: str) -> Program | None:
    try:
        return attempt.variant(name)
    except CompileError:  # As where the sanitizers' libraries are not installed.
        return None
