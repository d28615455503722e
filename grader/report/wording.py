"""The sentences and numbers that every format shares, and the means to keep text harmless."""

import math
import re
from collections.abc import Iterator, Sequence

from grader.load.raised import Raised
from grader.report import Options
from grader.report.escaping import one_line, printable
from grader.result import CaseResult, Counterexample, FoundTrap, GroupResult, Note, Result, Verdict

Finding = FoundTrap | Note
MOST_FINDINGS = 3
NOTHING = "(nothing)"
WHAT_HAPPENED = {
    Verdict.WRONG_ANSWER: "Your program gives a wrong answer",
    Verdict.RUNTIME_ERROR: "Your program crashes",
    Verdict.TIME_LIMIT: "Your program runs out of time",
    Verdict.MEMORY_LIMIT: "Your program uses too much memory",
    Verdict.OUTPUT_LIMIT: "Your program prints far too much",
    Verdict.RULE_BROKEN: "Your program breaks a rule of this kata",
}
WHAT_TO_TRY = {
    Verdict.TIME_LIMIT: "Look for a loop that never ends, a wait, or work that you can avoid.",
    Verdict.MEMORY_LIMIT: "Look for a list that keeps growing, or an array larger than you need.",
    Verdict.OUTPUT_LIMIT: "Look for a print inside a loop that never ends.",
}
# The labels of a call's answers.
SHOULD = ("Should return", "Should raise", "Should throw")
DID = ("It returned", "It raised", "It threw")
NO_KNOWN_TRAP = "The grader cannot name this mistake. Work through the input below by hand."
ONLY_HIDDEN = "Only hidden cases fail. Read the statement's limits again, and try the edges."
INCOMPLETE = "Several cases ran out of time, so the rest were skipped. --verbose runs them."
DOES_NOT_COMPILE = "Your program does not compile. Mend the first error first:"
ALL_PASS = "Every case passes. Well done!"
NO_SUBMISSION = "There is no submission to grade. Solutions go in submissions/<kata>/."


def subject(result: Result) -> str:
    """What tells this result from the others in a report."""
    return result.submission or result.kata


def source(result: Result) -> str:
    return f"{result.submission}/{result.file}" if result.submission else result.file


def score_said(result: Result) -> str:
    return f"Score: {'' if result.complete else 'at least '}{result.score:g}%"


def score_rows(result: Result) -> list[GroupResult]:
    """The groups, if there are several, and then the total."""
    groups = result.groups if len(result.groups) > 1 else ()
    passed = sum(group.passed for group in result.groups)
    total = GroupResult("Total", passed, len(result.cases), result.points, result.max_points)
    return [*(group._replace(name=group.name or "other") for group in groups), total]


def not_graded(results: Sequence[Result], options: Options) -> Iterator[tuple[str, list[str]]]:
    """A heading and printable lines for each part of a pull request that has no score."""
    if not (results or options.refused):
        yield NO_SUBMISSION, []
    for submission, reason, _ in options.refused:
        yield f"Could not grade {one_line(submission)}:", printable(reason).splitlines()
    for heading, paths in ("Deleted, so", options.deleted), ("Changed but", options.ignored):
        if paths:
            yield f"{heading} not graded:", list(map(one_line, paths))


def named_cases(results: Sequence[Result], options: Options) -> list[tuple[str, CaseResult]]:
    """Every case in one list. Work that was refused is a failed case, lest the rest look full."""
    several = len(results) + len(options.refused) > 1
    cases = [
        (f"{subject(result)}: {case.name}" if several else case.name, case)
        for result in results
        for case in result.cases
    ]
    for submission, _, max_points in options.refused:
        lost = CaseResult("", Verdict.SKIPPED, 0, max_points, 0, 0, "", False)
        cases.append((f"{submission}: could not be graded", lost))
    return [(one_line(name), case) for name, case in cases]


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}" if count == 1 else f"{count:,} {thing}s"


def is_untouched(result: Result) -> bool:
    return any(note.id == "starter" for note in result.notes)


def findings_shown(result: Result, verbose: bool = False) -> Sequence[Finding]:
    return result.findings if verbose else result.findings[:MOST_FINDINGS]


def trap_heading(finding: Finding) -> str:
    """Empty for a note, which has no title."""
    if isinstance(finding, Note):
        return ""
    opening = "Trap:" if finding.confidence == "confirmed" else "Could it be this?"
    return f"{opening} {finding.title} ({finding.id})"


def claim(finding: Finding, brief: bool = False) -> str:
    """The message, as a guess unless it is confirmed. Its first sentence gives the symptom."""
    text = re.split(r"(?<=\w[.?]) (?=[A-Z])", finding.message)[0] if brief else finding.message
    return text if finding.confidence == "confirmed" else f"Could it be this? {text}"


def place(finding: Finding, result: Result) -> str:
    return f"{finding.file or result.file}, line {finding.line}" if finding.line else ""


def example_heading(example: Counterexample) -> str:
    if example.kind == "test":
        ended = example.verdict in WHAT_TO_TRY
        what = f"{WHAT_HAPPENED[example.verdict]} on" if ended else "Your program fails"
        return f"{what} the test “{example.input.strip()}”."
    made_up = "this call" if example.kind == "call" else "this input"
    where = f"the case “{example.case}”" if example.case else made_up
    return f"{what_happened(example)} on {where}."


def what_happened(example: Counterexample) -> str:
    """A call that cannot be made, as when its function is missing, is not quite a crash."""
    is_unmade = example.kind == "call" and example.verdict == Verdict.RUNTIME_ERROR
    return "Your program fails" if is_unmade else WHAT_HAPPENED[example.verdict]


def actual_label(example: Counterexample) -> str:
    return "Yours" if example.kind == "text" else "Your output"


def call_parts(example: Counterexample) -> list[tuple[str, str]]:
    """Labels and texts. A call that did not finish returned nothing."""

    def part(text: str, labels: tuple[str, str, str]) -> tuple[str, str]:
        returns, raises, throws = labels
        if raised := Raised.read(text):
            return throws if raised.thrown else raises, raised.name
        return returns, text

    parts = [("Call", example.input), part(example.expected, SHOULD)]
    if example.verdict == Verdict.WRONG_ANSWER or example.actual:
        parts.append(part(example.actual, DID))
    if example.printed:
        parts.append(("It printed", example.printed))
    return parts


def objection(example: Counterexample) -> str:
    """Why an answer is wrong, if more is known than where it differs."""
    if example.verdict != Verdict.WRONG_ANSWER or not example.error or example.kind == "test":
        return ""
    # Otherwise it is a checker's, and the expected output is not the only right one.
    is_sole = example.kind == "text"
    return example.error if is_sole else f"{example.error} (Any right answer is accepted.)"


def remarks(result: Result) -> list[str]:
    """What there is to say beside the findings and the example."""
    failing = [case for case in result.cases if case.verdict != Verdict.PASSED]
    said = [] if result.complete else [INCOMPLETE]
    if result.verdict == Verdict.RULE_BROKEN:
        said.append(f"{WHAT_HAPPENED[result.verdict]}.")
    example = result.counterexample
    if example and result.unexplained and not result.findings:
        # A limit's advice, an error or a checker's reason is about to say what is wrong.
        said += [] if example.verdict in WHAT_TO_TRY or example.error else [NO_KNOWN_TRAP]
    elif failing and all(case.hidden for case in failing):
        said += [] if result.counterexample or result.compiler_output else [ONLY_HIDDEN]
    return said


def points(earned: float, possible: float) -> str:
    """Such as `12.5/20`. Only full marks look full."""
    top = round(possible, 2)
    return f"{top if earned == possible else rounded_down(earned, possible):.12g}/{top:.12g}"


def rounded_down(earned: float, possible: float) -> float:
    """Points short of full marks, to two decimals and still visibly short."""
    return max(min(math.floor(earned * 100 + 1e-6) / 100, round(possible, 2) - 0.01), 0)


def first_lines_shown(example: Counterexample, room: int) -> tuple[int, int]:
    """Of the expected output and the program's, from 0: their starts, if the difference fits."""
    at = example.difference
    if not at or max(at.line, at.expected_line) < room:
        return 0, 0
    return max(at.expected_line - 2, 0), max(at.line - 2, 0)


def crash_is_told(example: Counterexample, findings: Sequence[Finding]) -> bool:
    """Whether a finding gives the crash's line and cause, which the error would only repeat."""

    def tells(finding: Finding) -> bool:
        if not finding.line or finding.confidence != "confirmed" or finding.id in ("line", "crash"):
            return False
        named = re.search(rf"(line |\w:){finding.line}\b", example.error)
        return finding.id.startswith("crash") or bool(named)

    is_crash = example.verdict == Verdict.RUNTIME_ERROR
    return error_is_said(example, findings) or (is_crash and any(map(tells, findings)))


def error_is_said(example: Counterexample, findings: Sequence[Finding]) -> bool:
    return any(each.message.split() == example.error.split() for each in findings)


def crash_lines(example: Counterexample, most: int = 8) -> list[str]:
    """Some runtimes put the cause first and some last, so a long error keeps both ends."""
    error = "" if objection(example) else example.error
    lines = [line for line in printable(error).expandtabs(4).splitlines() if line.strip()]
    if len(lines) > most:
        lines = [line for line in lines if line.strip(" ~^")]  # These only underline.
    if len(lines) > most and lines[0].endswith(":"):
        # Under a mere heading come places, of two lines each, and then the cause.
        lines[: -1 - (most - 2) // 2 * 2] = ["..."]
    elif len(lines) > most:
        lines[most // 2 : -max(most // 2 - 1, 3)] = ["..."]
    return [line[:400] for line in lines]
