"""A table with a row of headings, from a CSV file or an Excel workbook as people save them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from grader.classroom.sheets.cells import tidy
from grader.errors import UsageError
from grader.places import short
from grader.text import decode

MOST_TITLE_ROWS = 10
ZIP_HEADER = b"PK\x03\x04"

Rows = dict[int, list[str]]  # By their numbers in a spreadsheet.


class Sheet(NamedTuple):
    path: Path
    headings: list[str]
    rows: Rows  # As wide as the headings. Empty ones are left out.

    def error(self, row: int, message: str) -> UsageError:
        return UsageError(f"{short(self.path)}:{row}: {message}")


def read_sheet(path: Path, is_heading: Callable[[str], bool]) -> Sheet:
    """The headings are the first row with a cell that `is_heading`, or else the first full one.

    Of a workbook's sheets, the first that has such a cell is read.
    """
    content = path.read_bytes()
    if content.startswith(ZIP_HEADER):
        from grader.classroom.sheets.workbook import read_workbook  # openpyxl is slow to import.

        tables = list(map(_numbered, read_workbook(path, content)))
    else:
        tables = [_read_csv(path, content)]
    sheets = [_with_headings(path, rows, is_heading) for rows in tables if rows]
    if not sheets:
        raise UsageError(f"{short(path)} needs a row of headings, then the students.")
    return next((each for each in sheets if any(map(is_heading, each.headings))), sheets[0])


def _with_headings(path: Path, rows: Rows, is_heading: Callable[[str], bool]) -> Sheet:
    # A title above the headings fills one cell.
    full = [n for n, row in rows.items() if sum(bool(tidy(cell)) for cell in row) > 1]
    tops = (full if len(full) > 1 else list(rows))[:MOST_TITLE_ROWS]
    top = next((n for n in tops if any(map(is_heading, rows[n]))), tops[0])
    table = {n: row for n, row in rows.items() if n >= top}
    used = sorted({index for row in table.values() for index, cell in enumerate(row) if cell})
    even = {n: [row[i] if i < len(row) else "" for i in used] for n, row in table.items()}
    return Sheet(path, even.pop(top), even)


def _read_csv(path: Path, content: bytes) -> Rows:
    try:
        text = decode(content, "strict")
        if "\0" in text:
            raise UnicodeError
        delimiter = max(",;\t|", key=lambda mark: _regularity(_split(text, mark, strict=False)))
        return _split(text, delimiter, strict=True)
    except UnicodeError as error:
        advice = "In your spreadsheet, choose Save As and the type CSV UTF-8."
        raise UsageError(f"{short(path)} is not UTF-8 text. {advice}") from error
    except csv.Error as error:
        advice = "Look for a stray quotation mark."
        raise UsageError(f"{short(path)} is not a CSV file: {error}. {advice}") from error


def _split(text: str, delimiter: str, strict: bool) -> Rows:
    """Unless `strict`, a quotation mark that is never closed swallows the rows after it."""
    lines = io.StringIO(text, newline="")
    return _numbered(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict))


def _numbered(rows: Iterable[list[str]]) -> Rows:
    return {n: row for n, row in enumerate(rows, 1) if re.search(r"[^\s,;]", "".join(row))}


def _regularity(rows: Rows) -> tuple[int, int]:
    widths = Counter(len(row) for row in rows.values() if len(row) > 1)
    return widths.total(), max(widths, key=widths.__getitem__, default=0)
