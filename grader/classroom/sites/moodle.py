"""Moodle, as in mod/assign: downloader.php, gradingtable.php and the importers of feedback/."""

import re
from collections.abc import Collection, Sequence

from grader.classroom.sheets.cells import number_in, squashed, tidy, words
from grader.classroom.sheets.reading import Sheet
from grader.classroom.sheets.times import find_time, read_time
from grader.classroom.sheets.writing import harmless
from grader.classroom.sites.roster import FULL_NAME, Assignment, Column, Dates, Roster
from grader.classroom.sites.site import ReturnedFile, Site, Upload

NAME = re.compile(r"((.+?)(?:_(\d+))?)_assignsubmission_(?:file_?(.*)|(.+))")
PARTICIPANT = re.compile(r"\D{2,}\d+")
TIME = re.compile(r".*\d{4}.*\d\d?\D{1,3}\d\d.*")  # In any language, whether or not it is read.
GRADEBOOK_HEADING = re.compile(r"(?:\w+: )?(.*) \((?:Real|Letter)\)")
# A worksheet is translated throughout. These words are squashed.
STATUS = str.split("status statut etat estado estatus stato 상태 状態 ステータス 状态 狀態")
NO = str.split("no nein non nao nee 아니오 아니요 いいえ 否")


class Moodle(Site):
    name = "Moodle"
    id_prefix = "participant "
    names_teams = True
    takes_feedback = True

    def read_entry(self, entry: str, name: str, is_folder: bool) -> Upload | None:
        if not (found := NAME.fullmatch(name)):
            return None
        student, person, number, file, other_plugin = found.groups("")
        if other_plugin:  # Such as online text.
            return Upload(entry, site=self)
        file = "" if is_folder else file
        return Upload(entry, student, {}, file, file, self, person, number)

    def read_roster(self, sheet: Sheet) -> Roster | None:
        if (grade := _grade_column(sheet)) is not None:
            return Worksheet(sheet, grade)
        is_gradebook = any(GRADEBOOK_HEADING.fullmatch(tidy(each)) for each in sheet.headings)
        return Gradebook(sheet) if is_gradebook else None

    def returned_file(
        self, uploads: Sequence[Upload], student: str, full_name: str, endings: Collection[str]
    ) -> ReturnedFile | None:
        """Moodle finds the student or the team by the number, which the default group lacks."""
        upload = uploads[0]
        if not upload.number:
            return None
        home = f"{upload.student}_assignsubmission_file_" if upload.name else upload.entry
        person, own_words = squashed(upload.person), set(words(full_name))
        is_own = (
            student == upload.student  # With no roster, the mark is the whole folder's.
            or squashed(student) in (person, person + upload.number)
            or (bool(own_words) and own_words <= set(words(upload.person)))
            or squashed(full_name) == person
        )
        return ReturnedFile(f"{home}/feedback.md", is_own)


class Gradebook(Roster):
    """The course's. Its import asks what each column is, so it is taken as a plain list."""

    def assignment(self, index: int) -> Assignment | None:
        found = GRADEBOOK_HEADING.fullmatch(tidy(self.sheet.headings[index]))
        return Assignment(found[1], most="") if found else super().assignment(index)


class Worksheet(Roster):
    """One assignment's. Its headings are translated, so columns are also found by their order.

    That is: identifier, name, further fields of the user, status, three dates if anyone has an
    override, team, marker, grade, maximum, workflow, whether the grade can be changed, time of
    the submission, online text, time of the grade, comments. Several of them are optional.
    """

    site = Moodle.name
    number_column = 0

    def __init__(self, sheet: Sheet, grade: int) -> None:
        super().__init__(sheet)
        self.grade = self.marks_column = grade
        self.lines = _participants(sheet) or list(sheet.rows)
        self.status = self.column(*STATUS)
        self.maximum = self.column("maximumgrade", "scale") or grade + 1
        times = _time_columns(sheet, self.lines, self.maximum)
        self.submitted = self.column("lastmodifiedsubmission")
        self.graded = self.column("lastmodifiedgrade")
        if times and self.submitted is None and self.graded is None:
            self.submitted, self.graded = times[:2] if times[1:] else (None, times[0])
        self.changeable = self.column("gradecanbechanged") or (times[0] - 1 if times else None)
        self.due = self.column("duedate") or self._due_column()

    def full_name(self, line: int) -> str:
        if self.column(*FULL_NAME) is not None:
            return super().full_name(line)
        is_anonymous = self.status == 1 or self.grade <= 2
        return "" if is_anonymous else self.cell(line, 1)

    def team_columns(self) -> list[int]:
        return list(range(2, len(self.headings)))

    def dates(self, line: int) -> Dates:
        """The status ends with an extension, as in `Submitted - Extension granted until: ...`."""
        cells = (self.cell(line, n) for n in range(1, self.grade))
        statuses = [self.cell(line, self.status), *(cell for cell in cells if " - " in cell)]
        return Dates(
            read_time(self.cell(line, self.submitted)),
            read_time(self.cell(line, self.due)),
            next(filter(None, map(find_time, statuses)), None),
        )

    def assignment(self, index: int) -> Assignment | None:
        if index != self.grade:
            return super().assignment(index)
        most = " ".join({self.cell(line, self.maximum) for line in self.lines})
        return Assignment(self.sheet.headings[index], most=most)

    def number(self, text: str) -> float | None:
        """Moodle never groups digits, so a comma is a decimal one."""
        return number_in(text.replace(",", "."))

    def marked_at(self, line: int) -> str:
        return self.cell(line, self.graded).strip("-")

    def accepts(self, line: int, column: Column, mark: float | str) -> bool:
        if isinstance(mark, str) or squashed(self.cell(line, self.changeable)) in NO:
            return False
        scale = self.sheet.rows[line][self.maximum].splitlines()  # A scale lists its grades.
        return harmless(mark) in map(tidy, scale) if scale[1:] else mark <= (column.most or mark)

    def is_uploaded(self, index: int) -> bool:
        """The import needs more than the ids, and there is no other assignment to undo."""
        return True

    def uploaded_cell(self, cell: str, index: int) -> str:
        """Staff's comments go back as they came. Students write other cells."""
        is_last = index == len(self.headings) - 1 and "text" not in self.headings[index]
        is_comment = is_last or self.headings[index] == "feedbackcomments"
        return cell if is_comment else super().uploaded_cell(cell, index)

    def _due_column(self) -> int | None:
        """The second of an override's three dates: opening, due and cut-off."""
        for first in range((self.status or 1) + 1, self.grade - 2):
            cells = [self.cell(line, first + n) for line in self.lines for n in range(3)]
            dates = [cell for cell in cells if cell.strip("-")]
            if dates and all(TIME.fullmatch(cell) and " - " not in cell for cell in dates):
                return first + 1
        return None


def _participants(sheet: Sheet) -> list[int]:
    return [line for line, row in sheet.rows.items() if PARTICIPANT.fullmatch(tidy(row[0]))]


def _time_columns(sheet: Sheet, lines: Sequence[int], after: int) -> list[int]:
    def holds_times(index: int) -> bool:
        cells = {tidy(sheet.rows[line][index]) for line in lines} - {""}
        return bool(cells) and all(cell == "-" or TIME.fullmatch(cell) for cell in cells)

    return list(filter(holds_times, range(after + 1, len(sheet.headings))))


def _grade_column(sheet: Sheet) -> int | None:
    """In translation, a worksheet is known by its participants and a maximum that all share."""
    headings = list(map(squashed, sheet.headings))
    if "grade" in headings and {"maximumgrade", "scale"} & set(headings):
        return headings.index("grade")
    lines = _participants(sheet)
    rows = [sheet.rows[line] for line in lines]
    if 2 * len(rows) <= len(sheet.rows) or headings[1:2] == ["id"]:
        return None
    found = []
    for index in range(2, len(headings)):
        most, *others = {row[index].strip() for row in rows}
        grades = {tidy(row[index - 1]) for row in rows} - {""}
        is_scale = "\n" in most and grades <= set(map(tidy, most.splitlines()))
        are_points = all(re.fullmatch(r"\d+([.,]\d+)?", each) for each in (most, *grades))
        if not others and (is_scale or are_points):
            has_times = len(_time_columns(sheet, lines, index)) > 1
            if has_times or re.fullmatch(r"\d+[.,]\d\d+", most):
                found.append((has_times, index - 1))
    return max(found)[1] if found else None


SITE = Moodle()
