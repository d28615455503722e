"""Measuring, cutting, padding and wrapping text by the columns that it takes on a terminal."""

import itertools
import math
import re
import textwrap
from collections.abc import Iterable, Sequence

from grader.columns import NARROW, pad, width_of
from grader.messages import ngettext
from grader.report.escaping import printable

WIDTH = 79
GAP = 3
ELLIPSIS = "..."
BOLD, RED, GREEN, YELLOW = "1", "31", "32", "1;33"


def paint(text: str, colour: str, wanted: bool) -> str:
    return f"\x1b[{colour}m{text}\x1b[0m" if wanted and text else text


def columns_of(line: str, start: int, end: int) -> str:
    """The part of a printable line in those columns. Half a wide character becomes a space."""
    if NARROW.fullmatch(line):
        return line[start:end]
    import wcwidth

    return wcwidth.clip(line, start, end)


def cut(line: str, width: int) -> str:
    if width_of(line) <= width:
        return line
    return columns_of(line, 0, max(width - len(ELLIPSIS), 0)) + ELLIPSIS


def wrap(text: str, width: int, break_long_words: bool = True) -> list[str]:
    """Printable text, broken at spaces."""
    if NARROW.fullmatch(text):
        return textwrap.wrap(text, width, break_long_words=break_long_words, break_on_hyphens=False)
    if text == " ".join(text.split()) and width_of(text) <= width:
        return [text]
    import wcwidth

    return wcwidth.wrap(
        text, width, line_break="ascii", break_long_words=break_long_words, break_on_hyphens=False
    )


def fill(text: str, indent: str = "", width: int = WIDTH) -> list[str]:
    """Any text as a printable paragraph. A drawing's marks, such as `[ ]`, stay in one piece."""
    glued = re.sub(r"(?<=[(\[]) (?=[)\]])", "\xa0", printable(text))
    return [indent + line.replace("\xa0", " ") for line in wrap(glued, width - len(indent))]


def indented(lines: Iterable[str], width: int = WIDTH) -> list[str]:
    return [piece for line in lines for piece in fill(line, "  ", width)]


def beside(*blocks: Sequence[str]) -> list[str]:
    """The blocks as columns. The caller sees whether they fit."""
    widths = [max(map(width_of, block), default=0) + GAP for block in blocks]
    rows = itertools.zip_longest(*blocks, fillvalue="")
    return ["".join(map(pad, row, widths)).rstrip() for row in rows]


def rows(lines: Iterable[str], columns: int = WIDTH + 1) -> int:
    """How many rows the lines take on a screen, which wraps the long ones."""
    return sum(max(1, math.ceil(width_of(line) / columns)) for line in lines)


def fits(lines: Iterable[str], width: int = WIDTH) -> bool:
    return all(width_of(line) <= width for line in lines)


def lines_of(text: str) -> list[str]:
    """Split as the judge counts lines: at no other character than a line's end."""
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n") if text else []


def excerpt(text: str, most_lines: int, width: int = 76, start: int = 0) -> list[str]:
    """Printable lines from `start` on, cut to size, saying what was left out."""
    lines = lines_of(text)
    most_lines += len(lines) - start == most_lines + 1  # Saying so would take as much room.
    longest = 4 * width  # In characters, of which an accent takes no column.
    shown = [
        cut(printable(line[:longest]).expandtabs(4) + ELLIPSIS * (len(line) > longest), width)
        for line in lines[start:][:most_lines]
    ]
    if (left := len(lines) - start - most_lines) > 0:
        shown.append(ngettext("... and {count:,} more line", "... and {count:,} more lines", left))
    return shown
