"""CSV files: read as people save them, and written so that a spreadsheet runs nothing."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.errors import UsageError
from grader.places import short
from grader.report.escaping import printable

Cell = str | float | None
MOST_TITLE_ROWS = 10


class Sheet(NamedTuple):
    path: Path
    headings: list[str]
    rows: dict[int, list[str]]  # By their numbers in a spreadsheet, and as wide as the headings.

    def error(self, row: int, message: str) -> UsageError:
        return UsageError(f"{short(self.path)}:{row}: {message}")


def read_sheet(path: Path, is_heading: Callable[[str], bool]) -> Sheet:
    """The headings are the first row with a cell that `is_heading`, or else the first full one."""
    try:
        text = path.read_bytes().decode("utf-8-sig")
        if "\0" in text:
            raise UnicodeError
        delimiter = max(",;\t|", key=lambda mark: _regularity(_rows(text, mark, strict=False)))
        rows = _rows(text, delimiter, strict=True)
    except UnicodeError as error:
        advice = "In your spreadsheet, choose Save As and the type CSV UTF-8."
        raise UsageError(f"{short(path)} is not UTF-8 text. {advice}") from error
    except csv.Error as error:
        advice = "Look for a stray quotation mark."
        raise UsageError(f"{short(path)} is not a CSV file: {error}. {advice}") from error
    if not rows:
        raise UsageError(f"{short(path)} needs a row of headings, then the students.")
    # A title above the headings fills one cell.
    full = [n for n, row in rows.items() if sum(bool(tidy(cell)) for cell in row) > 1]
    tops = (full if len(full) > 1 else list(rows))[:MOST_TITLE_ROWS]
    top = next((n for n in tops if any(map(is_heading, rows[n]))), tops[0])
    width = max(len(row) for n, row in rows.items() if n >= top)
    padded = {n: row + [""] * (width - len(row)) for n, row in rows.items() if n >= top}
    return Sheet(path, padded.pop(top), padded)


def as_csv(headings: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Iterator[bytes]:
    """Every cell is made harmless."""
    yield from verbatim_csv([list(map(harmless, headings))])
    for row in rows:
        yield _line(list(map(harmless, row)))


def verbatim_csv(rows: Iterable[Sequence[str]]) -> Iterator[bytes]:
    yield "\ufeff".encode()  # Without it, Excel garbles every name that is not ASCII.
    yield from map(_line, rows)


def harmless(cell: Cell) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    if not isinstance(cell, str):
        return "" if cell is None else f"{cell:.12g}"
    # Names may hold joiners and unusual spaces, so only control characters are spelt out.
    text = re.sub(r"[\x00-\x1f\x7f-\x9f]+", lambda found: printable(found[0]), cell)
    return "'" + text if re.match(r"\s*[-+](?![\d.,]*$)|\s*[=@]", text) else text


def number_in(cell: str) -> float | None:
    """With a decimal point or a decimal comma. `1,000` could be either, and is not read."""
    text = (
        unicodedata.normalize("NFKC", cell).strip().removeprefix("'").replace("\N{MINUS SIGN}", "-")
    )
    if re.fullmatch(r"[1-9]\d{,2}([.,]\d{3})+[.,]\d\d", text):
        text = re.sub(r"[.,](?=\d{3})", "", text)
    is_number = re.fullmatch(r"[-+]?(\d{1,9}(\.\d*|,\d\d?|,\d{4,})?|\.\d+)", text)
    return float(text.replace(",", ".")) if is_number else None


def tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).split())


def words(text: str) -> list[str]:
    """Without case, accents or punctuation, in which two spellings of a name often differ."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", "".join(letters)).casefold())


def squashed(text: str) -> str:
    return "".join(words(text))


def _line(row: Sequence[str]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(row)
    return text.getvalue().encode(errors="backslashreplace")


def _rows(text: str, delimiter: str, strict: bool) -> dict[int, list[str]]:
    """Unless `strict`, a quotation mark that is never closed swallows the rows after it."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    return {n: row for n, row in enumerate(reader, 1) if re.search(r"[^\s,;]", "".join(row))}


def _regularity(rows: dict[int, list[str]]) -> tuple[int, int]:
    widths = Counter(len(row) for row in rows.values() if len(row) > 1)
    return widths.total(), max(widths, key=widths.__getitem__, default=0)
