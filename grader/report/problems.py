"""Lines such as `main.py:3: error: ...`, which an editor turns into its list of problems."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.report import wording
from grader.report.compiling import first_error
from grader.report.contents import MOST_FINDINGS
from grader.report.escaping import one_line
from grader.result import Result


class Problem(NamedTuple):
    file: str
    line: int
    cell: int | None
    severity: str  # `error`, or `warning` for a guess.
    message: str


def problems_of(result: Result) -> Iterator[Problem]:
    is_placed = any(each.line for each in result.findings) and not result.parts
    if not is_placed and (error := first_error(result)):  # A note has the better line.
        yield Problem(error.file, error.line, error.cell, "error", error.message)
    for finding in result.findings[:MOST_FINDINGS]:
        if finding.line:
            severity = "error" if finding.confidence == "confirmed" else "warning"
            file = finding.file or result.file
            yield Problem(file, finding.line, finding.cell, severity, wording.claim(finding))


def problems(result: Result, folder: Path) -> Iterator[str]:
    for file, line, cell, severity, message in problems_of(result):
        if cell:  # An editor would count the lines of the notebook's JSON.
            line, message = 1, f"{wording.place(file, line, cell)}: {message}"
        text = " ".join(message.split())
        yield one_line(f"{(folder / file).absolute()}:{line}: {severity}: {text}")
