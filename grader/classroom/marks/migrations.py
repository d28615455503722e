"""What earlier releases left in --out, brought up to date. tests/released/ has a sample of each."""

import contextlib
import json
import re
from collections.abc import Collection
from typing import Any

from grader import report
from grader.classroom.intake.enrolment import Student
from grader.classroom.marks.causes import causes_of
from grader.classroom.marks.fields import TEXTS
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
                entries[name] = entry._replace(version=stored.version, stored=Packed(stored))
    return Marksheet(kata, title, entries, policy=Policy()) if entries else None


def from_unnumbered_state(data: dict[str, Any], records: Records) -> dict[str, Any]:
    """To schema 2. It kept no basis of the final marks, and its causes were of other kinds."""
    options = data["options"] or {}
    rubric = re.findall(r"(\S.*?)=([\d.]+)(?: |$)", options.get("--rubric", ""))
    points, sign, per = options.get("--late", "").partition("%")
    late = [float(points), bool(per)] if sign else None
    data["policy"] = [options.get("--due"), late, [(name, float(most)) for name, most in rubric]]
    for entry in data["entries"]:
        mark = entry["mark"]
        if mark["note"].startswith("The final mark's record is lost."):
            data["policy"] = None
        entry["basis"] = _basis(entry["final"], dict(rubric), options.get("--adjust", ""))
        _as_on_the_site(entry, data["most"])
        if stored := records.read(Student(*entry["student"]), data["kata"]):
            entry["version"] = stored.version
            if stored.result.score == mark["score"]:
                mark["causes"] = causes_of(stored.result)
    return data


def _basis(final: dict[str, Any], rubric: Collection[str], adjust: str) -> dict[str, Any]:
    """One that gives this final mark. Its steps were always worded in English."""
    names = {"Given by staff": "score", "Added by staff": "add", "Taken off by staff": "add"}
    names |= {part: part for part in rubric}
    texts = {names[what]: f"{points:.12g}" for what, points, _ in final["steps"] if what in names}
    texts |= {"score": EXCUSED} if final["is_excused"] else {}
    texts |= {name: final[name] for name in TEXTS if final[name]}
    times = re.search(r"handed in (.+), due (.+)\)", final["lateness"])
    return {
        "dates": times.groups() if times else (),
        "is_late": True if final["lateness"] else None if final["is_time_unknown"] else False,
        "adjusted": {name: [text, adjust] for name, text in texts.items()},
    }


def _as_on_the_site(entry: dict[str, Any], most: float | None) -> None:
    """Offers were percentages, and a mark that was typed on the site was not the final one."""
    entry["offered"] = [in_points(each, most) if most else each for each in entry["offered"]]
    if cell := entry["on_site"]:
        final, number = entry["final"], number_in(cell)
        exact = 100 * (number or 0) / (most or 100)
        percent = None if number is None else round(exact, 2)
        overruled = EXCUSED if final["is_excused"] else final["percent"]
        entry |= {"offered": [], "overruled": overruled, "last": percent}
        final |= {"percent": percent, "exact": exact, "is_excused": cell.upper() == EXCUSED}
        final |= {"steps": [], "awaited": [], "is_time_unknown": False}
