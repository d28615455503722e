"""upload.csv: the marks in the course site's own layout, with nothing that could undo others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.classroom.intake.roster import is_test_student
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.marks.site_marks import site_cell, uploaded_cell, value_of
from grader.classroom.sheets.writing import harmless, verbatim_csv
from grader.classroom.sites.roster import HEADINGS, Column, Roster


class Changes(NamedTuple):
    """What uploading would do to one column, student by student."""

    filled: list[str]
    replaced: list[str]  # These had a mark of ours.
    same: list[str]
    kept: list[str]  # These have a mark that was typed on the site.
    by_hand: list[str]  # These have a mark that the site does not take from a file.


def changes(sheet: Marksheet, roster: Roster, column: Column) -> Changes:
    found = Changes([], [], [], [], [])
    for name, entry in sheet.entries.items():
        old, new = site_cell(entry, roster, column), uploaded_cell(entry, roster, column)
        if entry.on_site:
            found.kept.append(f"{name} ({old})")
        elif new is None and entry.final.cell is not None:
            found.by_hand.append(f"{name} ({harmless(entry.final.cell)})")
        elif new is not None:
            is_same = value_of(old, roster, column) == new
            (found.same if is_same else found.replaced if old else found.filled).append(name)
    return found


def upload_csv(
    sheets: Sequence[Marksheet], roster: Roster, id_column: int | None
) -> Iterator[bytes]:
    columns = [sheet.column for sheet in sheets if sheet.column]
    headings = roster.sheet.headings
    ours = {id_column, *(headings.index(each.heading) for each in columns if not each.is_new)}
    kept = [n for n in range(len(headings)) if n in ours or roster.is_uploaded(n)]
    new = [column.heading for column in columns if column.is_new]
    lines = {entry.student.line for entry in sheets[0].entries.values()}

    rows = {HEADINGS: [roster.uploaded_cell(headings[n], n) for n in kept] + [*map(harmless, new)]}
    for line, row in roster.sheet.rows.items():
        if line in lines or roster.is_about_columns(line) or is_test_student(roster, line):
            rows[line] = [roster.uploaded_cell(row[n], n) for n in kept] + [""] * len(new)
    names = [headings[n] for n in kept] + new
    places = {names.index(column.heading): column for column in columns}
    for sheet, (place, column) in zip(sheets, places.items(), strict=True):
        if not column.is_new:
            rows[HEADINGS][place] = column.heading  # The site finds its column by this.
        for entry in sheet.entries.values():
            if (cell := uploaded_cell(entry, roster, column)) is not None:
                rows[entry.student.line][place] = harmless(cell)
    roster.finish_upload(rows, places)
    return verbatim_csv(rows.values())
