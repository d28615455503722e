"""What staff may give a student, in --adjust or in `mark`, and how each field is read."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from grader.classroom.marks.final import Adjustment
from grader.classroom.sheets.cells import number_in, tidy
from grader.classroom.sheets.times import END_OF_DAY, EXAMPLE, read_period, read_time
from grader.classroom.sites.roster import EXCUSED

TEXTS = ("comment", "private")  # Two of these are joined. Two of any other field must agree.
FIELDS = ("score", "add", "extension", "handed_in", *TEXTS)  # Each part of the rubric is one too.

Rubric = Mapping[str, float]


class Given(NamedTuple):
    """A cell of --adjust."""

    text: str
    file: str
    row: int = 0  # 0 if it is not known.

    @property
    def place(self) -> str:
        return f"{self.file}:{self.row}" if self.row else self.file


def read_field(name: str, text: str, rubric: Rubric) -> object:
    """Raises ValueError, with a sentence for staff."""
    if name in TEXTS:
        return text
    if name not in (*FIELDS, *rubric):
        raise ValueError(f"`{name}` is no part of the rubric. Give it to --rubric again.")
    readers = {"score": _score, "add": _addition, "extension": _extension, "handed_in": _time}
    cell = tidy(text).removeprefix("'")  # A `'` stops a spreadsheet making a date of it.
    try:
        return _points(cell, rubric[name]) if name in rubric else readers[name](cell)
    except ValueError as error:
        raise ValueError(f"`{name}` is `{text}`, but must be {error}.") from error


def adjustment_of(texts: Mapping[str, str], rubric: Rubric) -> Adjustment:
    fields: dict[str, Any] = {name: read_field(name, text, rubric) for name, text in texts.items()}
    parts = {part: fields.pop(part) for part in rubric if part in fields}
    if fields.get("score") == EXCUSED:
        fields |= {"score": None, "is_excused": True}
    return Adjustment(**fields, rubric=parts)


def share(cell: str, most: float) -> float | None:
    """A number of points, a percentage of `most`, or a fraction of it such as 19/20."""
    above, slash, below = cell.replace("%", "/100").partition("/")
    number, whole = number_in(above), number_in(below)
    if number is None or not slash:
        return number
    return round(most * number / whole, 10) if whole and whole > 0 else None


def _score(cell: str) -> float | str:
    if cell.upper() == EXCUSED:
        return EXCUSED
    if (score := share(cell, 100)) is None or not 0 <= score <= 100:
        raise ValueError("a percentage from 0 to 100, a fraction such as 19/20, or EX")
    return score


def _points(cell: str, most: float) -> float:
    if (points := share(cell, most)) is None or not 0 <= points <= most:
        raise ValueError(f"a number from 0 to {most:g}")
    return points


def _addition(cell: str) -> float:
    if (points := share(cell, 100)) is None or abs(points) > 100:
        raise ValueError("a number of points from -100 to 100")
    return points


def _extension(cell: str) -> timedelta | datetime:
    if (extension := read_time(cell, END_OF_DAY) or read_period(cell)) is None:
        raise ValueError(f"a period such as 3d or 12h, or a date with its year first: {EXAMPLE}")
    return extension


def _time(cell: str) -> datetime:
    if not (time := read_time(cell)):
        raise ValueError(f"a time with its year first and no time zone, such as {EXAMPLE}")
    return time
