"""Lines such as `main.py:3: error: ...`, which an editor turns into its list of problems."""

import re
from collections.abc import Iterator
from pathlib import Path

from grader.report import wording
from grader.result import Result

# As compilers give a place: `main.c:3:1: error`, `Main.cs(3,1)` and `"main.py", line 3`.
PLACE = re.compile(r'(?m)^(?:\s*File ")?([^:"(\n]+\.\w+)(?::|\(|", line )(\d+)(.*)')


def problems(result: Result, folder: Path) -> Iterator[str]:
    def problem(file: str, line: int, severity: str, message: str) -> str:
        text = " ".join(message.split())
        return wording.one_line(f"{(folder / file).absolute()}:{line}: {severity}: {text}")

    if error := first_error(result):
        yield problem(error[0], error[1], "error", error[2])
    for finding in wording.findings_shown(result):
        if finding.line:
            severity = "error" if finding.confidence == "confirmed" else "warning"
            yield problem(
                finding.file or result.file, finding.line, severity, wording.claim(finding)
            )


def first_error(result: Result) -> tuple[str, int, str] | None:
    """The file, line and words of the compiler's first error."""
    places = [each for each in PLACE.finditer(result.compiler_output) if "warning" not in each[3]]
    if not places:
        return None
    place = next((each for each in places if "error" in each[3]), places[0])
    # Some compilers say what is wrong only after quoting the line.
    below = re.search(r"(?m)^\w*Error\b.*", result.compiler_output[place.end() :])
    words = re.sub(r"^[\d:,) ]*(error:? +)?", "", place[3]) or (below[0] if below else "")
    return place[1], int(place[2]), words or "It does not compile."
