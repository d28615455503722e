"""Why a program lost marks, in terms that are the same for every student who did likewise."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import yaml

from grader import cache
from grader.report.wording import counted
from grader.result import PART_MISSING, CaseResult, FoundTrap, Result, Verdict, in_part

T = TypeVar("T")
TRAP, NOTE, CRASH, COMPILE, ALIKE, VERDICT = "trap", "note", "crash", "compile", "alike", "verdict"
VERDICTS = {
    Verdict.TIME_LIMIT: "Runs out of time",
    Verdict.MEMORY_LIMIT: "Uses too much memory",
    Verdict.OUTPUT_LIMIT: "Prints far too much",
}
RULE_BROKEN = Verdict.RULE_BROKEN.value  # Also the id of its note. It explains no failing case.
TITLES = Path(__file__).with_name("cause_titles.yaml")
LONGEST_TITLE, SHORT = 110, 20


class Cause(NamedTuple):
    kind: str
    id: str
    title: str  # For staff.
    is_guess: bool = False

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"


NOT_HANDED_IN = Cause(NOTE, PART_MISSING, "Not handed in")


def causes_of(result: Result) -> list[Cause]:
    """One for each mistake that a failing program is known to make, and at least one."""
    if result.parts:
        return [
            cause._replace(id=in_part(part.kata, cause.id), title=in_part(part.kata, cause.title))
            for part in result.parts
            for cause in (causes_of(part) if part.file else [NOT_HANDED_IN])
        ]
    if result.verdict == Verdict.COMPILE_ERROR:
        # The id of a compile error's note names the slip, as in `missing-semicolon`.
        slips = (note.id.replace("-", " ") for note in result.notes)
        error = next(slips, "") or _compile_error(result.compiler_output)
        return [Cause(COMPILE, error, f"Does not compile: {error}")]
    titles, causes = _titles(), []
    # Once it is, a note is mostly another view of the same mistake.
    is_explained = any(trap.confidence == "confirmed" for trap in result.traps)
    for each in result.findings:
        is_guess = each.confidence != "confirmed"
        if isinstance(each, FoundTrap):
            causes.append(Cause(TRAP, each.id, each.original_title or each.title, is_guess))
        elif each.id in titles and (each.id == RULE_BROKEN or not is_explained):
            causes.append(Cause(NOTE, each.id, titles[each.id], is_guess))
        is_explained |= any(cause.id != RULE_BROKEN for cause in causes)
    if not is_explained and any(case.verdict != Verdict.PASSED for case in result.cases):
        causes.append(_by_behaviour(result))
    return list({cause.key: cause for cause in causes}.values())


def ranked(causes: Iterable[tuple[T, Sequence[Cause]]]) -> list[list[tuple[T, Cause]]]:
    """For each cause, those who have it. The commonest comes first, and in it the surest."""
    groups = defaultdict(list)
    for who, own in causes:
        for cause in own:
            groups[cause.key].append((who, cause))
    members = [sorted(group, key=lambda each: each[1].is_guess) for group in groups.values()]
    return sorted(members, key=len, reverse=True)


@functools.cache
def _titles() -> dict[str, str]:
    return dict(yaml.safe_load(TITLES.read_bytes()))


def _by_behaviour(result: Result) -> Cause:
    """For a mistake that no finding names."""
    example = result.counterexample
    failed = [case for case in result.cases if case.verdict != Verdict.PASSED]
    verdict = example.verdict if example else failed[0].verdict
    if verdict in VERDICTS:
        return Cause(VERDICT, verdict.value, VERDICTS[verdict])
    shown = example or failed[0].failure
    if shown and verdict == Verdict.RUNTIME_ERROR:
        error = _crash(shown.error)
        return Cause(CRASH, error, f"Crashes: {error}")
    answers = [
        (case.name, case.verdict, case.failure and case.failure.actual.split()) for case in failed
    ]
    fingerprint = (result.unexplained or cache.digest(answers))[:6]
    return Cause(ALIKE, fingerprint, f"Unnamed mistake {fingerprint}: {_symptom(result, failed)}")


def _symptom(result: Result, failed: Sequence[CaseResult]) -> str:
    if example := result.counterexample:
        texts = example.actual, example.expected, example.input
        actual, expected, given = (" / ".join(text.strip().splitlines()) for text in texts)
        if all(0 < len(text) <= SHORT and "`" not in text for text in (actual, expected, given)):
            return f"gives `{actual}`, not `{expected}`, for `{given}`"
    count = counted(len(failed), "hidden case" if all(each.hidden for each in failed) else "case")
    return f"fails {count}, such as “{_shortened(failed[len(failed) // 2].name, 2 * SHORT)}”"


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


def _shortened(text: str, most: int = LONGEST_TITLE) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 3] + "..."
