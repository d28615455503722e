"""The class list: its rows, and what the site that exported it keeps in which column."""

import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from grader.classroom.intake.download import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE
from grader.classroom.sheets.cells import Sheet, number_in, read_sheet, squashed, tidy
from grader.classroom.sheets.times import read_time
from grader.errors import UsageError
from grader.places import short

ID_HEADING = re.compile(
    r"(?i)(\b|_|student|user|net|defined)id\b|identifier|user_?name|login|^student$|학번"
)
CANVAS_ROW = re.compile(r"(?i)points possible|muted|manual posting.*")
FOOTER = re.compile(
    r"(?i)((class|grand|overall) )?(totals?|average|mean|median|sum|count)(:.*| \d.*)?"
)
SITES_OWN_STUDENT = re.compile(r"(?i)student, test|.*_previewuser|zzdemo|zzstudent")
STAFF = re.compile(r"(?i)teacher|instructor|ta|teaching assistant|observer|designer|grader|staff")


class Roster(NamedTuple):
    sheet: Sheet
    plain: list[str]  # The headings, squashed.
    site: str
    grade: int | None = None  # Moodle's column. The one after it holds the maximum.

    def column(self, *headings: str) -> int | None:
        """The first of these that is there, however it is spaced."""
        return next((self.plain.index(each) for each in headings if each in self.plain), None)

    def cell(self, line: int, *headings: str) -> str:
        index = self.column(*headings)
        return "" if index is None else tidy(self.sheet.rows[line][index])

    def full_name(self, line: int) -> str:
        parts = self.cell(line, "firstname"), self.cell(line, "lastname", "surname")
        whole = self.cell(line, "fullname", "name", "student", "이름")
        if self.site == MOODLE and not whole and self.column("status") != 1:
            whole = self.sheet.rows[line][1]
        return tidy(" ".join(parts)) or tidy(whole)

    def email(self, line: int) -> str:
        cells = map(tidy, self.sheet.rows[line])
        return next((cell for cell in cells if re.fullmatch(r"\S+@\S+\.\S+", cell)), "")

    def hand_in_times(self) -> dict[int, datetime | None]:
        """Moodle's worksheet has when the work last changed, and later when its grade did."""
        index = self.column("lastmodifiedsubmission")
        if index is None and self.grade is not None and self.column("grade") is None:
            rows, later = self.sheet.rows.values(), range(self.grade + 2, len(self.sheet.headings))
            timed = [
                n for n in later if all(row[n] in ("", "-") or read_time(row[n]) for row in rows)
            ]
            index = timed[0] if len(timed) > 1 else None
        return (
            {}
            if index is None
            else {n: read_time(row[index]) for n, row in self.sheet.rows.items()}
        )

    def is_sites_own(self, line: int) -> bool:
        row = self.sheet.rows[line]
        return is_canvas_row(row) or any(SITES_OWN_STUDENT.fullmatch(tidy(cell)) for cell in row)

    def is_student(self, line: int) -> bool:
        row = list(map(tidy, self.sheet.rows[line]))
        first, *others = filter(None, row)
        # A remark under the list fills one cell, where most rows fill several.
        is_remark = not others and len(row) > 1 and first.count(" ") > 2
        return not (
            is_remark
            or row == list(map(tidy, self.sheet.headings))
            or FOOTER.fullmatch(first)
            or self.is_sites_own(line)
            or STAFF.fullmatch(self.cell(line, "role"))
        )


def read_roster(path: Path) -> Roster:
    sheet = read_sheet(path, is_id)
    if not sheet.rows:
        raise UsageError(f"The roster {short(path)} needs a row of headings, then the students.")
    first_lines = {tuple(row): line for line, row in reversed(sheet.rows.items())}
    sheet = sheet._replace(rows={line: sheet.rows[line] for line in sorted(first_lines.values())})
    headings = list(map(squashed, sheet.headings))
    if any(map(is_canvas_row, sheet.rows.values())) or headings[:3] == [
        "student",
        "id",
        "sisuserid",
    ]:
        return Roster(sheet, headings, CANVAS)
    if "endoflineindicator" in headings:
        return Roster(sheet, headings, BRIGHTSPACE)
    if any(re.search(r"\] *\|\d+$", tidy(heading)) for heading in sheet.headings):
        return Roster(sheet, headings, BLACKBOARD)
    grade = _moodle_grade(sheet, headings)
    return Roster(sheet, headings, "" if grade is None else MOODLE, grade)


def is_canvas_row(row: Sequence[str]) -> bool:
    """One that is about the assignments."""
    return any(CANVAS_ROW.fullmatch(tidy(cell)) for cell in row)


def is_maximum_row(row: Sequence[str]) -> bool:
    return "points possible" in (tidy(cell).lower() for cell in row)


def is_id(heading: str) -> bool:
    return bool(ID_HEADING.search(tidy(heading)))


def _moodle_grade(sheet: Sheet, headings: list[str]) -> int | None:
    """A worksheet's headings are translated, so it is also known by its shape.

    Its first column is a word and a number. The maximum is the same in every row.
    """
    if "grade" in headings and {"maximumgrade", "scale"} & set(headings):
        return headings.index("grade")
    rows = [row for row in sheet.rows.values() if re.fullmatch(r"\D{3,}\d+", tidy(row[0]))]
    if 2 * len(rows) <= len(sheet.rows):
        return None
    for index in reversed(range(2, len(headings))):
        most, *others = {tidy(row[index]) for row in rows}
        are_grades = all(
            row[index - 1] == "" or number_in(row[index - 1]) is not None for row in rows
        )
        if not others and re.fullmatch(r"\d+[.,]\d\d+", most) and are_grades:
            return index - 1
    return None
