"""gradebook.csv: every mark, for staff."""

from collections.abc import Iterator, Sequence

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks.final import Final
from grader.classroom.marks.mark import Mark
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.sheets.cells import Cell
from grader.classroom.sheets.writing import as_csv
from grader.classroom.sites.roster import Roster


def gradebook_csv(
    students: Sequence[Student], sheets: Sequence[Marksheet], roster: Roster | None
) -> Iterator[bytes]:
    first = ["student", *(sheet.kata for sheet in sheets)]
    last = [f"{sheet.kata} {what}" for sheet in sheets for what in ("status", "traps", "note")]
    last += [f"{sheet.kata} {what}" for what in ("raw", "findings") for sheet in sheets]
    headings, rows = (roster.sheet.headings, roster.sheet.rows) if roster else ([], {})
    theirs = [f"{each} (roster)" if each in first + last else each for each in headings]

    def cells(student: Student) -> list[Cell]:
        absent = Entry(student, Mark(""), Final())
        entries = [sheet.entries.get(student.name, absent) for sheet in sheets]
        details = [(e.mark.status, " ".join(e.mark.traps), e.note) for e in entries]
        return [
            student.name,
            *(entry.final.cell for entry in entries),
            *rows.get(student.line, [""] * len(headings)),
            *(cell for three in details for cell in three),
            *(entry.mark.score for entry in entries),
            *(" ".join(entry.mark.findings) for entry in entries),
        ]

    return as_csv(first + theirs + last, map(cells, students))
