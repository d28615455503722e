"""All that the page shows of one student: enough to settle a dispute about a mark."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from markdown_it import MarkdownIt

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks.causes import Cause
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.outputs.feedback import sums
from grader.kinds import kind_named
from grader.report.escaping import printable
from grader.result import CaseResult, Counterexample, FoundTrap, Note, Result, Verdict, in_part


def details(student: Student, sheets: Sequence[Marksheet], feedback: str) -> dict[str, Any]:
    own = (sheet for sheet in sheets if student.name in sheet.entries)
    return {
        "feedback": _markdown().render(feedback),
        "works": {sheet.kata: _work(sheet.entries[student.name], sheet) for sheet in own},
    }


@functools.cache
def _markdown() -> MarkdownIt:
    """The page takes its output as HTML, so it lets through no markup and no link."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return parser.disable(["link", "image", "autolink", "reference"])


def _work(entry: Entry, sheet: Marksheet) -> dict[str, Any]:
    result, source = entry.unpack()
    work = {
        "version": entry.version,
        "most": sheet.most,
        "share": 100 - sum(sheet.policy.rubric.values() if sheet.policy else ()),
        "sums": sums(entry, sheet.most),
        "comment": entry.final.comment,
        "comments": [each._asdict() for each in entry.final.comments],
        "source": {name: printable(text) for name, text in source.items()},
    }
    return work | {"result": result and _result(result, source, entry.mark.causes)}


def _result(result: Result, source: Mapping[str, str], causes: Sequence[Cause]) -> dict[str, Any]:
    lost = (c for c in result.cases if c.verdict != Verdict.PASSED or c.points < c.max_points)
    answers = all(case.verdict in (Verdict.PASSED, Verdict.WRONG_ANSWER) for case in result.cases)
    return {
        "score": result.score,
        "total": [sum(c.verdict == Verdict.PASSED for c in result.cases), len(result.cases)],
        "points": [result.points, result.max_points],
        "groups": result.groups,
        "lost": list(map(_case, lost)),
        "compiler": printable(result.compiler_output),
        "findings": [_finding(each, result) for each in result.findings],
        "example": _example(result.counterexample),
        "evidence": {cause.key: _evidence(cause, result, causes) for cause in causes},
        # A trap's form is one file, like solution.py, that gives answers.
        "formFile": answers and len(source) == 1 and result.file.endswith(".py") and result.file,
    }


def _case(case: CaseResult) -> dict[str, Any]:
    return {
        "name": case.name,
        "verdict": case.verdict.value,
        "isHidden": case.hidden,
        "points": [case.points, case.max_points],
        "failure": _example(case.failure),
    }


def _finding(finding: FoundTrap | Note, result: Result) -> dict[str, Any]:
    return {
        "title": finding.title if isinstance(finding, FoundTrap) else "",
        "message": printable(finding.message),
        "isGuess": finding.confidence != "confirmed",
        "file": finding.file or result.file,
        "cell": finding.cell,
        "line": finding.line,
        "code": printable(finding.code.strip()),
    }


def _evidence(cause: Cause, whole: Result, causes: Sequence[Cause]) -> dict[str, Any]:
    """The cause's finding, and an input that shows it and no other of the student's mistakes."""
    parts = (part for part in whole.parts if cause.id.startswith(in_part(part.kata, "")))
    result = next(parts, whole)
    prefix = in_part(result.kata, "") if whole.parts else ""
    own = cause.id.removeprefix(prefix)
    finding = next((each for each in result.findings if each.id == own), None)
    is_alone = sum(each.id.startswith(prefix) for each in causes) == 1
    if isinstance(finding, FoundTrap) and not is_alone:
        example = finding.failure
    else:
        example = result.counterexample
    failures = (case.failure for case in result.cases if case.failure and is_alone)
    finding = finding or next(iter(result.findings), None)
    return {
        "isAlone": is_alone,
        "finding": finding and _finding(finding, result),
        "example": _example(example or next(failures, None)),
    }


def _example(example: Counterexample | None) -> dict[str, Any] | None:
    if not example:
        return None
    names = "input", "expected", "actual", "error", "drawing", "explanation", "conversation"
    texts = {name: printable(text) for name in names if (text := getattr(example, name))}
    difference = example.difference
    return texts | {
        "title": kind_named(example.kind).title,
        "verdict": example.verdict.value,
        "lines": difference and [difference.expected_line, difference.line],
    }
