"""Reading --adjust: staff's exceptions, rubric points and comments, a row at a time."""

import difflib
import functools
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from grader.classroom.course import Course, fold
from grader.classroom.intake.enrolment import Student
from grader.classroom.intake.matching import key
from grader.classroom.marks.final import Adjustment
from grader.classroom.sheets.cells import number_in, squashed, tidy
from grader.classroom.sheets.reading import Sheet, read_sheet
from grader.classroom.sheets.times import END_OF_DAY, EXAMPLE, read_period, read_time
from grader.classroom.sites.roster import EXCUSED, Roster, is_id
from grader.errors import UsageError, suggestion
from grader.places import short

TEXTS = ("comment", "private")
COLUMNS = ("student", "kata", "score", "add", "extension", "handed_in", *TEXTS)


def read_adjustments(
    path: Path,
    students: Sequence[Student],
    roster: Roster | None,
    course: Course,
    rubric: Mapping[str, float],
) -> tuple[dict[tuple[str, str], Adjustment], list[str]]:
    """By student and kata, and remarks for staff.

    Rows about the course's other katas are left for the runs that grade those.
    """
    katas = [kata.name for kata in course.graded]
    sheet = read_sheet(path, lambda heading: squashed(heading) == "student")
    readers: dict[str, Callable[[str], object]] = {
        "score": _score,
        "add": _addition,
        "extension": _extension,
        "handed_in": _time,
        **{part: functools.partial(_points, most=most) for part, most in rubric.items()},
    }
    columns, unused = _columns(
        sheet, [*COLUMNS, *rubric], ["name", *(roster.headings if roster else ())]
    )
    finder = _StudentFinder(students, roster)
    found: dict[tuple[str, str], dict[str, Any]] = defaultdict(dict)
    given_in: dict[tuple[str, str, str], int] = {}
    for number, row in sheet.rows.items():
        cells = {name: row[index].strip() for name, index in columns.items() if row[index].strip()}
        try:
            if not cells or not (meant := _katas(cells.pop("kata", ""), katas, course.others)):
                continue
            student = finder.find(cells.pop("student", ""))
            for name, cell in cells.items():
                value = _read(readers[name], name, cell) if name in readers else cell
                for kata in meant:
                    old = found[student, kata].setdefault(name, value)
                    first = given_in.setdefault((student, kata, name), number)
                    if old != value and name in TEXTS:
                        found[student, kata][name] = f"{old}\n{value}"
                    elif old != value:
                        raise ValueError(f"row {first} gives {student} another `{name}`. Keep one.")
        except ValueError as error:
            raise sheet.error(number, str(error)) from error
    remarks = [f"The column `{heading}` of {short(path)} is not used." for heading in unused]
    return {whose: _adjustment(fields, rubric) for whose, fields in found.items()}, remarks


class _StudentFinder:
    """A student may be called by any id on the roster, or by their full name."""

    def __init__(self, students: Sequence[Student], roster: Roster | None) -> None:
        self.names = {student.name for student in students}
        self.own, self.others = defaultdict(set), defaultdict(set)
        for student in students:
            self.own[key(student.name)].add(student.name)
            others = [student.full_name]
            others += [name for each in student.uploads for name in (*each.ids, each.person)]
            if roster:
                cells = zip(roster.sheet.headings, roster.sheet.rows[student.line], strict=True)
                others += [roster.email(student.line), *(c for h, c in cells if is_id(h))]
            for name in filter(None, others):
                self.others[key(name)].add(student.name)

    def find(self, cell: str) -> str:
        name = tidy(cell)
        found = {name} & self.names or self.own.get(key(name)) or self.others.get(key(name), set())
        if len(found) == 1:
            return min(found)
        if found:
            raise ValueError(f"`{name}` may be {' or '.join(sorted(found))}. Write one of those.")
        if not name:
            raise ValueError("this row names no student.")
        raise ValueError(f"there is no student `{name}`. Write them as gradebook.csv does.")


def _columns(
    sheet: Sheet, known: Sequence[str], ignored: Collection[str]
) -> tuple[dict[str, int], list[str]]:
    """An unknown column is refused if it may be a mistyped one, or holds what may be marks."""
    unused = []
    spellings = {squashed(name): name for name in known}
    columns: dict[str, int] = {}
    for index, heading in enumerate(sheet.headings):
        name = spellings.get(squashed(heading))
        if name in columns:
            raise UsageError(f"{short(sheet.path)} has the column `{name}` twice. Keep one.")
        if name:
            columns[name] = index
        elif not tidy(heading):
            for number in (n for n, row in sheet.rows.items() if tidy(row[index])):
                advice = "If a cell holds a comma, put it in quotation marks."
                raise sheet.error(number, f"this row has a cell under no heading. {advice}")
        elif squashed(heading) not in ignored:
            has_marks = any(_share(row[index], 100) is not None for row in sheet.rows.values())
            if not (has_marks or difflib.get_close_matches(squashed(heading), spellings)):
                unused.append(heading)
                continue
            advice = f"{suggestion(tidy(heading), known)} A part of the rubric needs --rubric."
            raise UsageError(f"{short(sheet.path)} has the unknown column `{heading}`. {advice}")
    if "student" not in columns:
        raise UsageError(f"{short(sheet.path)} needs a column with the heading `student`.")
    return columns, unused


def _katas(cell: str, katas: Sequence[str], others: Collection[str]) -> list[str]:
    meant = [kata for kata in katas if not cell or fold(kata) == fold(cell)]
    if not meant and fold(cell) not in map(fold, others):
        raise ValueError(f"there is no kata `{cell}`. {suggestion(cell, katas)}")
    return meant


def _adjustment(fields: dict[str, Any], rubric: Collection[str]) -> Adjustment:
    parts = {part: fields.pop(part) for part in rubric if part in fields}
    if fields.get("score") == EXCUSED:
        fields |= {"score": None, "is_excused": True}
    return Adjustment(**fields, rubric=parts)


def _read(reader: Callable[[str], object], name: str, cell: str) -> object:
    try:
        # A `'` stops a spreadsheet making a date of it.
        return reader(tidy(cell).removeprefix("'"))
    except ValueError as error:
        raise ValueError(f"`{name}` is `{cell}`, but must be {error}.") from error


def _share(cell: str, most: float) -> float | None:
    """A number of points, a percentage of `most`, or a fraction of it such as 19/20."""
    above, slash, below = cell.replace("%", "/100").partition("/")
    number, whole = number_in(above), number_in(below)
    if number is None or not slash:
        return number
    return round(most * number / whole, 10) if whole and whole > 0 else None


def _score(cell: str) -> float | str:
    if cell.upper() == EXCUSED:
        return EXCUSED
    if (score := _share(cell, 100)) is None or not 0 <= score <= 100:
        raise ValueError("a percentage from 0 to 100, a fraction such as 19/20, or EX")
    return score


def _points(cell: str, most: float) -> float:
    if (points := _share(cell, most)) is None or not 0 <= points <= most:
        raise ValueError(f"a number from 0 to {most:g}")
    return points


def _addition(cell: str) -> float:
    if (points := _share(cell, 100)) is None or abs(points) > 100:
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
