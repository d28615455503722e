"""Reading --roster: which site exported it, and which of its rows look like students."""

import re
from pathlib import Path

from grader.classroom.sheets.cells import tidy
from grader.classroom.sheets.reading import Sheet, read_sheet
from grader.classroom.sites.roster import Roster, is_id
from grader.classroom.sites.table import SITES
from grader.errors import UsageError
from grader.places import short

FOOTER = re.compile(
    r"(?i)((class|grand|overall) )?(totals?|average|mean|median|sum|count)(:.*| \d.*)?"
)
SURNAMES = ("count", "mean", "median", "sum")
STAFF = re.compile(r"(?i)teacher|instructor|ta|teaching assistant|observer|designer|grader|staff")


def read_roster(path: Path) -> Roster:
    sheet = read_sheet(path, is_id)
    if not sheet.rows:
        raise UsageError(f"The roster {short(path)} needs a row of headings, then the students.")
    first_lines = {tuple(row): line for line, row in reversed(sheet.rows.items())}
    sheet = sheet._replace(rows={line: sheet.rows[line] for line in sorted(first_lines.values())})
    return roster_in(sheet)


def roster_in(sheet: Sheet) -> Roster:
    return next(filter(None, (site.read_roster(sheet) for site in SITES)), None) or Roster(sheet)


def looks_like_student(roster: Roster, line: int) -> bool:
    """As opposed to a total, a remark, a teacher or a site's test account."""
    row = list(map(tidy, roster.sheet.rows[line]))
    first, *others = filter(None, row)
    # A remark under the list fills one cell, where most rows fill several.
    is_remark = not others and len(row) > 1 and first.count(" ") > 2
    is_surname = first.lower() in SURNAMES and any(cell[0].isalpha() for cell in others)
    return not (
        is_remark
        or row == list(map(tidy, roster.sheet.headings))
        or (FOOTER.fullmatch(first) and not is_surname)
        or is_test_student(roster, line)
        or STAFF.fullmatch(roster.cell(line, roster.column("role")))
    )


def is_test_student(roster: Roster, line: int) -> bool:
    pattern = "|".join(site.test_student for site in SITES if site.test_student)
    return any(re.fullmatch(pattern, tidy(cell), re.I) for cell in roster.sheet.rows[line])
