"""Lines such as `main.py:3: error: ...`, which an editor turns into its list of problems."""

from collections.abc import Iterator
from pathlib import Path

from grader.report import wording
from grader.report.compiling import first_error
from grader.report.contents import MOST_FINDINGS
from grader.report.escaping import one_line
from grader.result import Result


def problems(result: Result, folder: Path) -> Iterator[str]:
    def problem(file: str, line: int, cell: int | None, severity: str, message: str) -> str:
        if cell:  # An editor would count the lines of the notebook's JSON.
            line, message = 1, f"{wording.place(file, line, cell)}: {message}"
        text = " ".join(message.split())
        return one_line(f"{(folder / file).absolute()}:{line}: {severity}: {text}")

    if error := first_error(result):
        yield problem(error.file, error.line, error.cell, "error", error.message)
    for finding in result.findings[:MOST_FINDINGS]:
        if finding.line:
            severity = "error" if finding.confidence == "confirmed" else "warning"
            yield problem(
                finding.file or result.file,
                finding.line,
                finding.cell,
                severity,
                wording.claim(finding),
            )
