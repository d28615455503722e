"""The errors in what a compiler printed."""

import re
from collections.abc import Collection
from typing import NamedTuple

# As in `main.c:3:1: error`, `"main.py", line 3`, and Node's `main.js:3` on a line of its own.
PLACE = re.compile(
    r'(?m)^(?: *File "|\S*ld: )?(?P<file>[^:"\n]+\.[\w+]+)(?::|", line )(?P<line>\d+)'
    r"(?=$|, in |(?::\d+)?: +(?:(?:fatal )?error|undefined|required from here))"
)
CARET = re.compile(r"(?m)^(?P<quoted>.*)\n(?P<before>[ \t|~]*)\^")
QUOTES = str.maketrans("\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}`", "'''")


class Diagnostic(NamedTuple):
    file: str  # Empty if it is not one of the student's.
    line: int  # 0 if it is not known.
    text: str  # With straight quotes.

    def column(self, line: str) -> int:
        """Where its caret points in that line of the source, or else the line's first word."""
        indent, caret = len(line) - len(line.lstrip()), CARET.search(self.text)
        start = caret["quoted"].find(line.strip()[:12].translate(QUOTES)) if caret else -1
        return indent + (len(caret["before"]) - start if caret and start >= 0 else 0)


def diagnostics(printed: str, files: Collection[str]) -> list[Diagnostic]:
    """Text that names no line is one error, at no line."""
    printed = printed.translate(QUOTES)
    places = list(PLACE.finditer(printed))
    ends = [each.start() for each in places[1:]] + [len(printed)]
    found = [
        Diagnostic(_own(place["file"], files), int(place["line"]), printed[place.start() : end])
        for place, end in zip(places, ends, strict=False)
    ]
    return found or [Diagnostic("", 0, printed)] * bool(printed.strip())


def _own(path: str, files: Collection[str]) -> str:
    path = path.replace("\\", "/").rpartition("./")[2]
    return path if path in files else ""
