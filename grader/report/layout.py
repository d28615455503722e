"""Lines of text for an 80-column terminal."""

import itertools
import math
import re
import textwrap
from collections.abc import Iterable, Sequence

from grader.messages import ngettext
from grader.report.escaping import printable

WIDTH = 79
GAP = 3
BOLD, RED, GREEN, YELLOW = "1", "31", "32", "1;33"


def paint(text: str, colour: str, wanted: bool) -> str:
    return f"\x1b[{colour}m{text}\x1b[0m" if wanted and text else text


def fill(text: str, indent: str = "") -> list[str]:
    glued = re.sub(r"(?<=[(\[]) (?=[)\]])", "\0", printable(text))  # A drawing's marks, as `[ ]`.
    lines = textwrap.wrap(glued, WIDTH - len(indent), break_on_hyphens=False)
    return [indent + line.replace("\0", " ") for line in lines]


def indented(lines: Iterable[str]) -> list[str]:
    return [piece for line in lines for piece in fill(line, "  ")]


def beside(*blocks: Sequence[str]) -> list[str]:
    """The blocks as columns. The caller sees whether they fit."""
    widths = [max(map(len, block), default=0) + GAP for block in blocks]
    rows = itertools.zip_longest(*blocks, fillvalue="")
    return ["".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def rows(lines: Iterable[str], columns: int = WIDTH + 1) -> int:
    """How many rows the lines take on a screen, which wraps the long ones."""
    lengths = (len(re.sub(r"\x1b\[[\d;]*m", "", line)) for line in lines)
    return sum(max(1, math.ceil(length / columns)) for length in lengths)


def fits(lines: Iterable[str]) -> bool:
    return all(len(line) <= WIDTH for line in lines)


def lines_of(text: str) -> list[str]:
    """Split as the judge counts lines: at no other character than a line's end."""
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n") if text else []


def excerpt(text: str, most_lines: int, width: int = 76, start: int = 0) -> list[str]:
    """Printable lines from `start` on, cut to size, saying what was left out."""
    lines = lines_of(text)
    most_lines += len(lines) - start == most_lines + 1  # Saying so would take as much room.
    shown = [printable(line[: width + 1]).expandtabs(4) for line in lines[start:][:most_lines]]
    shown = [line if len(line) <= width else line[: width - 3] + "..." for line in shown]
    left = len(lines) - start - most_lines
    return shown + (
        [ngettext("... and {count:,} more line", "... and {count:,} more lines", left)]
        if left > 0
        else []
    )
