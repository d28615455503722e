"""Tables whose columns line up whatever the width of their characters."""

import itertools
from collections.abc import Sequence
from typing import Literal

from grader.columns import width_of

Cells = Sequence[Sequence[str]]
Style = Literal["plain", "simple", "github"]  # `simple` has a rule under the headings.
MARGIN = 2  # A column is this much wider than its heading.


def draw(headings: Sequence[str], rows: Cells, style: Style, align: Sequence[str] = ()) -> str:
    """The cells are printable lines. A column is aligned `left` unless it says `right`."""
    cells = [[cell.strip() for cell in row] for row in rows]
    columns = itertools.zip_longest(
        [each + " " * MARGIN for each in headings], *cells, fillvalue=""
    )
    widths = [max(map(width_of, column)) for column in columns]

    def line(row: Sequence[str]) -> str:
        padded = []
        for cell, width, side in itertools.zip_longest(row, widths, align, fillvalue=""):
            gap = " " * (int(width) - width_of(cell))
            padded.append(gap + cell if side == "right" else cell + gap)
        return f"| {' | '.join(padded)} |" if style == "github" else "  ".join(padded).rstrip()

    top = [line(headings)] if headings else []
    if style != "plain":
        rule = line(["-" * width for width in widths])
        top.append(rule.replace(" ", "-") if style == "github" else rule)
    return "\n".join([*top, *map(line, cells)])
