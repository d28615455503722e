"""The files for spreadsheets, course sites and students."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from grader import report
from grader.classroom.marking import NOT_GRADED, Mark, Row
from grader.classroom.records import Records
from grader.classroom.roster import Roster, Student
from grader.load.kata import Kata
from grader.places import write_atomically
from grader.report.markdown import escape

Cell = str | float | None
AWAITED = "This is not graded yet, through no fault of yours."


def write_gradebook(
    path: Path, rows: Sequence[Row], katas: Sequence[Kata], roster: Roster | None
) -> None:
    first = ["student", *(kata.name for kata in katas)]
    last = [f"{kata.name} {what}" for kata in katas for what in ("status", "traps", "note")]
    theirs = (
        [f"{h} (roster)" if h in first + last else h for h in roster.headings] if roster else []
    )

    def cells(student: Student, marks: Sequence[Mark]) -> list[Cell]:
        details = [(m.status, " ".join(m.traps), " ".join(m.note.split())) for m in marks]
        own = roster.rows[student.line] if roster else []
        return [student.name, *(m.score for m in marks), *own, *(c for d in details for c in d)]

    write_csv(path, first + theirs + last, (cells(*row) for row in rows))


def write_upload(path: Path, rows: Sequence[Row], katas: Sequence[Kata], roster: Roster) -> None:
    """The roster in its own layout, with the marks: Canvas takes no other order of columns."""
    headings = list(roster.headings)
    table: dict[int, list[Cell]] = {line: list(row) for line, row in roster.rows.items()}
    possible = next((row for row in table.values() if "Points Possible" in str(row[0])), None)
    plain = [re.sub(r" \(\d+\)$", "", heading.strip().casefold()) for heading in headings]
    is_worksheet = len(katas) == 1 and {"grade", "maximum grade"} <= set(plain)  # Moodle's.
    for index, kata in enumerate(katas):
        names = ["grade"] if is_worksheet else [kata.name.casefold(), kata.title.casefold()]
        column = next((plain.index(name) for name in names if name in plain), len(headings))
        if column == len(headings):
            headings.append(kata.name)
            for row in table.values():
                row.append(100 if row is possible else None)
        for student, marks in rows:
            row, score = table[student.line], marks[index].score
            top = (
                row[plain.index("maximum grade")] if is_worksheet else possible and possible[column]
            )
            number = str(top).strip().replace(",", ".")
            most = float(number) if re.fullmatch(r"\d+(\.\d*)?", number) else 100
            if score is not None:  # Otherwise what the site holds, such as `EX`, stands.
                row[column] = round(score * most / 100, 4)
    write_csv(path, headings, table.values())


def write_feedback(folder: Path, row: Row, katas: Sequence[Kata], records: Records) -> None:
    parts = [f"# Feedback for {escape(row.student.full_name or row.student.name)}"]
    for kata, mark in zip(katas, row.marks, strict=True):
        if mark.score is None:
            # A kata's fault may quote its cases, and is for staff.
            reason = AWAITED if mark.status == NOT_GRADED else mark.note
            parts.append(f"## {escape(kata.title)}: no score\n\n{escape(reason)}")
        else:
            result = records.read(row.student, kata)
            parts.append(report.render("markdown", [result], report.Options()).strip())
    write_atomically(folder / f"{row.student.file_name}.md", ("\n\n".join(parts) + "\n").encode())


def write_csv(path: Path, headings: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_as_text, headings))
    writer.writerows(map(_as_text, row) for row in rows)
    # Without the byte order mark, Excel garbles every name that is not ASCII.
    write_atomically(path, text.getvalue().encode("utf-8-sig", "backslashreplace"))


def _as_text(cell: Cell) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    if not isinstance(cell, str):
        return "" if cell is None else f"{cell:.12g}"
    return "'" + cell if re.match(r"\s*[-=+@](?![\d.,]*$)|\s*[=@]", cell) else cell
