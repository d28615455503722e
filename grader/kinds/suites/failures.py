"""A failed test as a student reads it: the test's line, their own, and what went wrong."""

import re
from collections.abc import Mapping
from posixpath import basename

from grader.kinds.suites.events import Event
from grader.load.languages.table import Language
from grader.messages import _
from grader.run.compiler import without_noise
from grader.text import decode

PLACE = re.compile(r'(?<![\w./-])([\w./-]+\.\w+)(?::|", line )(\d{1,7})')
MOST_LINES, LONGEST_LINE = 40, 400


def described(
    event: Event, language: Language, tests: Mapping[str, bytes], work: Mapping[str, bytes]
) -> str:
    """`tests` and `work` are the suite's files and the student's."""
    message = re.sub(r" at 0x[0-9a-f]+(?=>)", "", without_noise(event.message, language))
    lines = [*_quoted(event.trace, tests, message), *_quoted(event.trace, work, message)]
    lines += message.strip("\n").splitlines()[:MOST_LINES]
    if event.expected is not None and event.actual is not None:
        lines += [
            _("Expected: {value}", value=event.expected),
            _("Actual:   {value}", value=event.actual),
        ]
    return "\n".join(lines)


def _quoted(trace: str, files: Mapping[str, bytes], message: str) -> list[str]:
    """The innermost line of these files, unless the message shows it."""
    for path, number in PLACE.findall(trace):
        names = [name for name in files if f"/{path}".endswith(f"/{name}")]
        for name in names or [name for name in files if f"/{name}".endswith(f"/{path}")]:
            line = b"".join(files[name].split(b"\n")[int(number) - 1 : int(number)])
            code = decode(line).strip()[:LONGEST_LINE]
            return [f"{basename(name)}:{number}: {code}"] if code not in message else []
    return []
