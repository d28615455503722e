"""Why a program lost marks, in terms that are the same for every student who did likewise."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from grader.report.contents import crash_is_explained
from grader.result import PART_MISSING, FoundTrap, Result, Verdict, in_part

T = TypeVar("T")
TRAP, NOTE, CRASH, COMPILE, ALIKE, VERDICT = "trap", "note", "crash", "compile", "alike", "verdict"
VERDICTS = {
    Verdict.TIME_LIMIT: "Runs out of time",
    Verdict.MEMORY_LIMIT: "Uses too much memory",
    Verdict.OUTPUT_LIMIT: "Prints far too much",
}
VAGUE_NOTES = (CRASH, "something-else")  # These say nothing of what went wrong.
LONGEST_TITLE = 110


class Cause(NamedTuple):
    kind: str
    id: str
    title: str  # A note's is in this student's own terms.
    is_guess: bool = False

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"


NOT_HANDED_IN = Cause(NOTE, PART_MISSING, "Not handed in")


def causes_of(result: Result) -> list[Cause]:
    """At least one for every program that fails."""
    if result.parts:
        return [
            cause._replace(id=in_part(part.kata, cause.id), title=in_part(part.kata, cause.title))
            for part in result.parts
            for cause in (causes_of(part) if part.file else [NOT_HANDED_IN])
        ]
    example = result.counterexample
    causes = []
    for each in result.findings:
        is_guess = each.confidence != "confirmed"
        if isinstance(each, FoundTrap):
            causes.append(Cause(TRAP, each.id, each.title, is_guess))
        elif each.id not in VAGUE_NOTES:
            causes.append(Cause(NOTE, each.id, _shortened(each.summary or each.message), is_guess))
    if result.verdict == Verdict.COMPILE_ERROR:
        error = _compile_error(result.compiler_output)
        causes = causes or [Cause(COMPILE, error, error)]
        causes = [c._replace(kind=COMPILE, title=f"Does not compile: {c.title}") for c in causes]
    elif example and example.verdict == Verdict.RUNTIME_ERROR:
        if not crash_is_explained(example, result.notes):
            error = _crash(example.error)
            causes.append(Cause(CRASH, error, f"Crashes: {error}"))
    elif result.unexplained and example and example.verdict == Verdict.WRONG_ANSWER:
        causes.append(Cause(ALIKE, result.unexplained[:6], "Wrong answers that fit no trap"))
    elif not causes and result.verdict != Verdict.PASSED:
        title = VERDICTS.get(result.verdict, f"No explanation ({result.verdict})")
        if all(case.hidden for case in result.cases if case.verdict != Verdict.PASSED):
            title = "Fails only hidden cases"
        causes.append(Cause(VERDICT, title, title))
    return list({cause.key: cause for cause in reversed(causes)}.values())[::-1]


def ranked(causes: Iterable[tuple[T, Sequence[Cause]]]) -> list[list[tuple[T, Cause]]]:
    """For each cause, those who have it. The commonest comes first, and in it the surest."""
    groups = defaultdict(list)
    for who, own in causes:
        for cause in own:
            groups[cause.key].append((who, cause))
    members = [sorted(group, key=lambda each: each[1].is_guess) for group in groups.values()]
    return sorted(members, key=len, reverse=True)


def _crash(error: str) -> str:
    """The exception's name or, failing that, the last thing that was said."""
    if names := re.findall(r"(?m)\b([A-Z]\w*(?:Error|Exception))(?=:|$)", error):
        return str(names[-1])
    return _without_names(error.strip().rpartition("\n")[2]) or "no message"


def _compile_error(output: str) -> str:
    found = re.search(r"(?im)error\b[^:\n]*: *(.+)", output)
    return _without_names(found[1] if found else output.strip().partition("\n")[0])


def _without_names(message: str) -> str:
    """Without the names and line numbers that differ from student to student."""
    quoted = "[`'\N{LEFT SINGLE QUOTATION MARK}]\\w+[`'\N{RIGHT SINGLE QUOTATION MARK}]"
    return _shortened(re.sub(r"(?<=line )\d+", "N", re.sub(quoted, "a name", message)).strip())


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_TITLE else text[: LONGEST_TITLE - 3] + "..."
