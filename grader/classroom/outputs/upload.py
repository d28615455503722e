"""upload.csv: the marks in the course site's own layout, with nothing that could undo others."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.classroom.intake.download import BRIGHTSPACE, CANVAS, MOODLE
from grader.classroom.intake.roster import Roster, is_maximum_row
from grader.classroom.marks.columns import Column
from grader.classroom.marks.final import EXCUSED, in_points
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.sheets.cells import harmless, number_in, tidy, verbatim_csv

# The squashed headings by which a site knows a student.
IDENTITY = re.compile(
    r"(sis|student|user|net|orgdefined|integration|login)*(id|idnumber|number)|identifier|login"
    r"|(student|full|first|last|user|sur)?name|student|section|e?mail(address)?|rootaccount"
    r"|endoflineindicator|학번|이름"
)
NO_MARK = re.compile(r"(?i)-?|n/a|needs (grading|marking)|in progress")


class Changes(NamedTuple):
    """What uploading would do to one column, student by student."""

    filled: list[str]
    replaced: list[str]  # These had a mark of ours.
    same: list[str]
    kept: list[str]  # These have a mark that we did not give.
    by_hand: list[str]  # These have a mark that the site does not take from a file.


def with_site_marks(entry: Entry, roster: Roster, column: Column) -> Entry:
    """Tells our earlier marks in the roster from others', and records what is offered now."""
    present, offered, new = (
        _present(entry, roster, column),
        list(entry.offered),
        _percent(entry, column),
    )
    if new is not None and offered[-1:] != [new]:
        offered.append(new)
    ours = [
        n for n, percent in enumerate(offered) if _points(percent, column) == number_in(present)
    ]
    if ours:  # Any that are older have been replaced on the site.
        return entry._replace(offered=offered[ours[-1] :])
    is_agreed = present.upper() == EXCUSED and entry.final.is_excused
    return entry._replace(offered=offered, on_site="" if is_agreed else present)


def changes(sheet: Marksheet, roster: Roster, column: Column) -> Changes:
    found = Changes([], [], [], [], [])
    for name, entry in sheet.entries.items():
        old, new = _present(entry, roster, column), _cell(entry, roster, column)
        if entry.on_site:
            found.kept.append(f"{name} ({old})")
        elif new is None and entry.final.cell is not None:
            found.by_hand.append(f"{name} ({harmless(entry.final.cell)})")
        elif new is not None:
            is_same = (number_in(old), old.upper()) == (None, new) or number_in(old) == new
            (found.same if is_same else found.replaced if old else found.filled).append(name)
    return found


def upload_csv(
    sheets: Sequence[Marksheet], roster: Roster, id_column: int | None
) -> Iterator[bytes]:
    headings = roster.sheet.headings
    ours = [sheet.column.heading for sheet in sheets if sheet.column]
    # Moodle's worksheet is about one assignment, and Moodle wants more of it than the ids.
    is_needed = [
        roster.site == MOODLE or index == id_column or heading in ours or IDENTITY.fullmatch(plain)
        for index, (heading, plain) in enumerate(zip(headings, roster.plain, strict=True))
    ]
    kept = [index for index, needed in enumerate(is_needed) if needed]
    lines = {0, *(entry.student.line for entry in sheets[0].entries.values())}
    table = {
        line: [row[n] if _is_by_staff(n, roster) else harmless(row[n]) for n in kept]
        for line, row in {0: headings, **roster.sheet.rows}.items()
        if line in lines or roster.is_sites_own(line)
    }
    names = [headings[index] for index in kept]
    for sheet in sheets:
        column = sheet.column
        assert column
        if column.is_new:
            place = len(names) - (1 if roster.site == BRIGHTSPACE else 0)  # Before its end mark.
            names.insert(place, column.heading)
            for row in table.values():
                row.insert(place, harmless(column.most) if is_maximum_row(row) else "")
        place = names.index(column.heading)
        table[0][place] = harmless(column.heading) if column.is_new else column.heading
        for entry in sheet.entries.values():
            if not entry.on_site and (cell := _cell(entry, roster, column)) is not None:
                table[entry.student.line][place] = harmless(cell)
    return verbatim_csv(table.values())


def _is_by_staff(index: int, roster: Roster) -> bool:
    """Moodle's comments, in its last column, go back as they came. Students write other cells."""
    is_last = index == len(roster.plain) - 1 and "text" not in roster.plain[index]
    return roster.site == MOODLE and (is_last or roster.plain[index] == "feedbackcomments")


def _present(entry: Entry, roster: Roster, column: Column) -> str:
    if column.is_new:
        return ""
    cell = tidy(roster.sheet.rows[entry.student.line][roster.sheet.headings.index(column.heading)])
    return "" if NO_MARK.fullmatch(cell) else cell


def _cell(entry: Entry, roster: Roster, column: Column) -> float | str | None:
    if entry.final.is_excused:
        return EXCUSED if roster.site in (CANVAS, "") else None
    percent = _percent(entry, column)
    if percent is None or (roster.site == MOODLE and percent > 100):
        return None
    return _points(percent, column)


def _percent(entry: Entry, column: Column) -> float | None:
    return (
        entry.final.exact
        if column.most and entry.final.percent is not None
        else entry.final.percent
    )


def _points(percent: float, column: Column) -> float:
    return in_points(percent, column.most) if column.most else percent
