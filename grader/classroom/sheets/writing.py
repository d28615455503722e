"""CSV files, written so that a spreadsheet runs nothing in them."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from grader.classroom.sheets.cells import Cell
from grader.report.escaping import printable


def as_csv(headings: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Iterator[bytes]:
    """Every cell is made harmless."""
    yield from verbatim_csv([list(map(harmless, headings))])
    for row in rows:
        yield _line(list(map(harmless, row)))


def verbatim_csv(rows: Iterable[Sequence[str]]) -> Iterator[bytes]:
    yield codecs.BOM_UTF8  # Without it, Excel garbles every name that is not ASCII.
    yield from map(_line, rows)


def harmless(cell: Cell) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    if not isinstance(cell, str):
        return "" if cell is None else f"{cell:.12g}"
    # Names may hold joiners and unusual spaces, so only control characters are escaped.
    text = re.sub(r"[\x00-\x1f\x7f-\x9f]+", lambda found: printable(found[0]), cell)
    return "'" + text if re.match(r"\s*[-+](?![\d.,]*$)|\s*[=@]", text) else text


def _line(row: Sequence[str]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(row)
    return text.getvalue().encode(errors="backslashreplace")
