"""What earlier releases left in --out, brought up to date. tests/released/ has a sample of each."""

import contextlib
import json
from typing import Any

from grader import report
from grader.classroom.intake.enrolment import Student
from grader.classroom.marks.final import Adjustment, Policy, final_mark, in_points
from grader.classroom.marks.mark import Mark
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.marks.records import DAMAGE, Packed, Records, Stored
from grader.classroom.sheets.cells import number_in
from grader.classroom.sites.roster import EXCUSED, Dates


def from_first_release(kata: str, records: Records) -> Marksheet | None:
    """It saved no marksheets, its results had no source or checksum, and its scores were final."""
    entries, title = {}, kata
    for path in records.files(kata):
        with contextlib.suppress(*DAMAGE):
            data = json.loads(path.read_bytes())
            stored = Stored.from_json(data)
            result, name = stored.result, stored.student
            if "source" not in data and records.latest[name, kata].score == result.score:
                report.render("table", [result], report.Options())  # Raises at a malformed field.
                mark, title = Mark.of(result), result.title
                final = final_mark(mark, Dates(), None, Policy(), Adjustment())
                student = Student(name, file_name=path.parent.name)
                entry = Entry(student, mark, final, result.score, [result.score])
                entries[name] = entry._replace(stored=Packed(stored))
    return Marksheet(kata, title, entries) if entries else None


def from_unnumbered_state(data: dict[str, Any]) -> dict[str, Any]:
    """To schema 2. Offers were percentages, and a mark typed on the site was not the final one."""
    most = data["most"]
    for entry in data["entries"]:
        entry["offered"] = [in_points(each, most) if most else each for each in entry["offered"]]
        if cell := entry["on_site"]:
            final, number = entry["final"], number_in(cell)
            exact = 100 * (number or 0) / (most or 100)
            percent = None if number is None else round(exact, 2)
            overruled = EXCUSED if final["is_excused"] else final["percent"]
            entry |= {"offered": [], "overruled": overruled, "last": percent}
            final |= {"percent": percent, "exact": exact, "is_excused": cell.upper() == EXCUSED}
            final |= {"steps": [], "awaited": [], "is_time_unknown": False}
    return data
