"""The sentences and numbers that reports, hints and commands share."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from grader.messages import N_, _, ngettext
from grader.report import Options
from grader.report.escaping import one_line
from grader.result import UNMARKED, CaseResult, FoundTrap, Note, Result, Verdict

Finding = FoundTrap | Note


class Failure(NamedTuple):
    """What happened, as a heading and for each thing that it can happen on."""

    heading: str
    on_case: str
    on_input: str
    on_call: str
    on_test: str = N_("Your program fails the test “{name}”.")
    advice: str = ""  # For when no finding says more.


FAILS = Failure(
    N_("Your program fails"),
    N_("Your program fails on the case “{name}”."),
    N_("Your program fails on this input."),
    N_("Your program fails on this call."),
)
MEMORY_ERROR = Failure(
    N_("Your program has a memory error"),
    N_("Your program has a memory error on the case “{name}”."),
    N_("Your program has a memory error on this input."),
    N_("Your program has a memory error on this call."),
)
FAILURES = {
    Verdict.WRONG_ANSWER: Failure(
        N_("Your program gives a wrong answer"),
        N_("Your program gives a wrong answer on the case “{name}”."),
        N_("Your program gives a wrong answer on this input."),
        N_("Your program gives a wrong answer on this call."),
    ),
    Verdict.RUNTIME_ERROR: Failure(
        N_("Your program crashes"),
        N_("Your program crashes on the case “{name}”."),
        N_("Your program crashes on this input."),
        FAILS.on_call,
    ),
    Verdict.COMPILE_ERROR: FAILS._replace(
        heading=N_("The test does not compile with your program"),
        on_test=N_("The test “{name}” does not compile with your program."),
    ),
    Verdict.TIME_LIMIT: Failure(
        N_("Your program runs out of time"),
        N_("Your program runs out of time on the case “{name}”."),
        N_("Your program runs out of time on this input."),
        N_("Your program runs out of time on this call."),
        N_("Your program runs out of time on the test “{name}”."),
        N_("Look for a loop that never ends, a wait, or work that you can avoid."),
    ),
    Verdict.MEMORY_LIMIT: Failure(
        N_("Your program uses too much memory"),
        N_("Your program uses too much memory on the case “{name}”."),
        N_("Your program uses too much memory on this input."),
        N_("Your program uses too much memory on this call."),
        N_("Your program uses too much memory on the test “{name}”."),
        N_("Look for a list that keeps growing, or an array larger than you need."),
    ),
    Verdict.OUTPUT_LIMIT: Failure(
        N_("Your program prints far too much"),
        N_("Your program prints far too much on the case “{name}”."),
        N_("Your program prints far too much on this input."),
        N_("Your program prints far too much on this call."),
        N_("Your program prints far too much on the test “{name}”."),
        N_("Look for a print inside a loop that never ends."),
    ),
}
VERDICTS = {
    Verdict.PASSED: N_("passed"),
    Verdict.WRONG_ANSWER: N_("wrong-answer"),
    Verdict.TIME_LIMIT: N_("time-limit"),
    Verdict.MEMORY_LIMIT: N_("memory-limit"),
    Verdict.OUTPUT_LIMIT: N_("output-limit"),
    Verdict.RUNTIME_ERROR: N_("runtime-error"),
    Verdict.COMPILE_ERROR: N_("compile-error"),
    Verdict.SKIPPED: N_("skipped"),
    Verdict.RULE_BROKEN: N_("rule-broken"),
}


def all_pass() -> str:
    return _("Every case passes. Well done!")


def place(file: str, line: int, cell: int | None) -> str:
    if cell:
        return _("{file}, cell {cell}, line {line}", file=file, cell=cell, line=line)
    return _("{file}, line {line}", file=file, line=line)


def does_not_compile() -> str:
    return _("Your program does not compile. Mend the first error first:")


def nothing() -> str:
    """What stands in place of an empty input or output."""
    return _("(nothing)")


def verdict_name(verdict: Verdict) -> str:
    return _(VERDICTS[verdict])


def failure_count(verdict: Verdict, failing: int, cases: int) -> str:
    """What happened, and on how many cases if it happened on any."""
    if verdict == Verdict.RULE_BROKEN:
        return _("Your program breaks a rule of this kata.")
    if not failing:
        return _("{heading}.", heading=_(FAILURES.get(verdict, FAILS).heading))
    match verdict:
        case Verdict.WRONG_ANSWER:
            return ngettext(
                "Your program gives a wrong answer on {failing} of {count:,} case.",
                "Your program gives a wrong answer on {failing} of {count:,} cases.",
                cases,
                failing=failing,
            )
        case Verdict.RUNTIME_ERROR:
            return ngettext(
                "Your program crashes on {failing} of {count:,} case.",
                "Your program crashes on {failing} of {count:,} cases.",
                cases,
                failing=failing,
            )
        case Verdict.TIME_LIMIT:
            return ngettext(
                "Your program runs out of time on {failing} of {count:,} case.",
                "Your program runs out of time on {failing} of {count:,} cases.",
                cases,
                failing=failing,
            )
        case Verdict.MEMORY_LIMIT:
            return ngettext(
                "Your program uses too much memory on {failing} of {count:,} case.",
                "Your program uses too much memory on {failing} of {count:,} cases.",
                cases,
                failing=failing,
            )
        case Verdict.OUTPUT_LIMIT:
            return ngettext(
                "Your program prints far too much on {failing} of {count:,} case.",
                "Your program prints far too much on {failing} of {count:,} cases.",
                cases,
                failing=failing,
            )
    return ngettext(
        "Your program fails on {failing} of {count:,} case.",
        "Your program fails on {failing} of {count:,} cases.",
        cases,
        failing=failing,
    )


def claim(finding: Finding, brief: bool = False) -> str:
    """The message, as a guess unless it is confirmed. `brief` gives the symptom alone."""
    has_summary = brief and isinstance(finding, Note) and finding.summary
    text = has_summary or finding.message
    return text if finding.confidence == "confirmed" else _("Could it be this? {guess}", guess=text)


def score_said(result: Result) -> str:
    if any(note.id == UNMARKED for note in result.notes) and not result.max_points:
        return _("No mark is given here.")
    if result.complete:
        return _("Score: {score:g}%", score=result.score)
    return _("Score: at least {score:g}%", score=result.score)


def points(earned: float, possible: float) -> str:
    """Such as `12.5/20`. Only full marks look full."""
    top = round(possible, 2)
    return f"{top if earned == possible else rounded_down(earned, possible):.12g}/{top:.12g}"


def rounded_down(earned: float, possible: float) -> float:
    """Points short of full marks, to two decimals and still visibly short."""
    return max(min(math.floor(earned * 100 + 1e-6) / 100, round(possible, 2) - 0.01), 0)


def subject(result: Result) -> str:
    """What tells this result from the others in a report."""
    return result.submission or result.kata


def named_cases(results: Sequence[Result], options: Options) -> list[tuple[str, CaseResult]]:
    """Every case in one list. Refused work is a failed case, or the rest would look complete."""
    several = len(results) + len(options.refused) > 1
    cases = [
        (f"{subject(result)}: {case.name}" if several else case.name, case)
        for result in results
        for case in result.labelled().cases
    ]
    for refusal in options.refused:
        lost = CaseResult("", Verdict.SKIPPED, 0, refusal.max_points, 0, 0, "", False)
        cases.append((_("{submission}: could not be graded", submission=refusal.submission), lost))
    return [(one_line(name), case) for name, case in cases]


def is_untouched(result: Result) -> bool:
    if result.parts:
        return all(is_untouched(part) for part in result.parts if part.file)
    return any(note.id == "starter" for note in result.notes)


def counted(count: int, thing: str) -> str:
    """In English, and so only for staff. What a student reads goes through `ngettext`."""
    return f"{count:,} {thing}" if count == 1 else f"{count:,} {thing}s"
