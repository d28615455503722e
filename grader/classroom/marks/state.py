"""state/<kata>.json: the marksheet that each run leaves for later runs."""

from collections.abc import Collection
from typing import Any

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks import migrations
from grader.classroom.marks.causes import Cause
from grader.classroom.marks.final import Final, Step
from grader.classroom.marks.mark import Mark
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.marks.records import Packed, Records
from grader.classroom.sites.roster import Column

SCHEMA = 2  # A change of the fields needs a new number, and a step in migrations.py.
LOST = "The final mark's record is lost. Grade this kata again."


def save_marksheet(sheet: Marksheet, records: Records) -> None:
    def plain(entry: Entry) -> dict[str, Any]:
        who = entry.student.name, entry.student.full_name, entry.student.file_name
        fields = {name: value for name, value in entry._asdict().items() if name != "stored"}
        parts = {"student": who, "mark": entry.mark._asdict(), "final": entry.final._asdict()}
        return fields | parts

    data = sheet._asdict() | {"entries": list(map(plain, sheet.entries.values()))}
    records.out.store(f"state/{sheet.kata}.json", {"schema": SCHEMA, **data})


def load_marksheets(records: Records, graded: Collection[str]) -> dict[str, Marksheet]:
    """In the order in which their katas were first graded.

    Those of the katas that are `graded` now come without results, which marking reads.
    """
    sheets = {}
    for kata in dict.fromkeys([*(kata for _, kata in records.latest), *records.out.katas()]):
        saved = _saved(kata, records)
        sheet = saved or migrations.from_first_release(kata, records)
        if kata not in graded:
            sheet = _with_results(saved, records) if saved else sheet or _recovered(kata, records)
        if sheet:
            sheets[kata] = sheet
    return sheets


def _saved(kata: str, records: Records) -> Marksheet | None:
    if not (data := records.out.recall(f"state/{kata}.json")):
        return None
    if "schema" not in data:
        return _marksheet(migrations.from_unnumbered_state(data))
    return _marksheet(data)


def _marksheet(data: dict[str, Any]) -> Marksheet:
    def entry(fields: dict[str, Any]) -> Entry:
        mark, final = Mark(**fields.pop("mark")), Final(**fields.pop("final"))
        return Entry(
            Student(*fields.pop("student")),
            mark._replace(causes=[Cause(*each) for each in mark.causes]),
            final._replace(steps=[Step(*each) for each in final.steps]),
            **fields,
        )

    entries = {each.student.name: each for each in map(entry, data["entries"])}
    column = data["column"] and Column(*data["column"])
    return Marksheet(data["kata"], data["title"], entries, data["options"], column, data["most"])


def _with_results(sheet: Marksheet, records: Records) -> Marksheet:
    entries = dict(sheet.entries)
    for name, entry in entries.items():
        stored = None if entry.mark.score is None else records.read(entry.student, sheet.kata)
        if stored and stored.result.score == entry.mark.score:
            entries[name] = entry._replace(stored=Packed(stored))
    return sheet._replace(entries=entries)


def _recovered(kata: str, records: Records) -> Marksheet | None:
    """Where the marksheet is lost, the raw scores remain. They may not have been final."""
    entries, title = {}, kata
    for student, stored in records.read_all(kata):
        mark, title = Mark.of(stored.result, LOST), stored.result.title
        entries[student.name] = Entry(student, mark, Final(), stored=Packed(stored))
    return Marksheet(kata, title, entries) if entries else None
