"""Reading --adjust: staff's exceptions, rubric points and comments, a row at a time."""

import difflib
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from grader.classroom.course import Course, fold
from grader.classroom.intake.enrolment import Student
from grader.classroom.intake.matching import key
from grader.classroom.marks.fields import FIELDS, TEXTS, Given, read_field, share
from grader.classroom.sheets.cells import squashed, tidy
from grader.classroom.sheets.reading import Sheet, read_sheet
from grader.classroom.sites.roster import Roster, is_id
from grader.errors import UsageError, suggestion
from grader.places import short

COLUMNS = ("student", "kata", *FIELDS)


def read_adjustments(
    path: Path,
    students: Sequence[Student],
    roster: Roster | None,
    course: Course,
    rubric: Mapping[str, float],
) -> tuple[dict[tuple[str, str], dict[str, Given]], list[str]]:
    """The fields, by student and kata, and remarks for staff.

    Rows about the course's other katas are left for the runs that grade those.
    """
    katas = [kata.name for kata in course.graded]
    sheet = read_sheet(path, lambda heading: squashed(heading) == "student")
    columns, unused = _columns(
        sheet, [*COLUMNS, *rubric], ["name", *(roster.headings if roster else ())]
    )
    finder = _StudentFinder(students, roster)
    found: dict[tuple[str, str], dict[str, Given]] = defaultdict(dict)
    for number, row in sheet.rows.items():
        cells = {name: row[index].strip() for name, index in columns.items() if row[index].strip()}
        try:
            if not cells or not (meant := _katas(cells.pop("kata", ""), katas, course.others)):
                continue
            student = finder.find(cells.pop("student", ""))
            for name, cell in cells.items():
                value = read_field(name, cell, rubric)
                for kata in meant:
                    old = found[student, kata].setdefault(name, Given(cell, short(path), number))
                    if read_field(name, old.text, rubric) == value:
                        continue
                    if name not in TEXTS:
                        raise ValueError(
                            f"row {old.row} gives {student} another `{name}`. Keep one."
                        )
                    found[student, kata][name] = old._replace(text=f"{old.text}\n{cell}")
        except ValueError as error:
            raise sheet.error(number, str(error)) from error
    remarks = [f"The column `{heading}` of {short(path)} is not used." for heading in unused]
    return dict(found), remarks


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
            has_marks = any(share(row[index], 100) is not None for row in sheet.rows.values())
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
