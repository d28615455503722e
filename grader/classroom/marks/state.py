"""state/<kata>.json: the marksheet that each run leaves for later runs, and for `mark`."""

from datetime import datetime
from typing import Any

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks import migrations
from grader.classroom.marks.causes import Cause
from grader.classroom.marks.fields import Given
from grader.classroom.marks.final import Comment, Final, Penalty, Policy, Step
from grader.classroom.marks.mark import Mark
from grader.classroom.marks.marksheet import Basis, Entry, Marksheet
from grader.classroom.marks.out_folder import OutFolder
from grader.classroom.marks.records import OnDisk, Packed, Records
from grader.classroom.sites.roster import Column, Dates
from grader.messages import ENGLISH, Locale, locale_named
from grader.places import PACKAGE, write_atomically

SCHEMA = 2  # A change of the fields needs a new number, and a step in migrations.py.
LOST = "The final mark's record is lost. Grade this kata again."


def save_marksheet(sheet: Marksheet, out: OutFolder) -> None:
    def plain(entry: Entry) -> dict[str, Any]:
        who = entry.student.name, entry.student.full_name, entry.student.file_name
        fields = {name: value for name, value in entry._asdict().items() if name != "stored"}
        parts = {"student": who, "mark": entry.mark._asdict(), "final": entry.final._asdict()}
        basis = entry.basis._asdict() | {"dates": list(map(_written, entry.basis.dates))}
        return fields | parts | {"basis": basis}

    data = sheet._asdict() | {"entries": list(map(plain, sheet.entries.values()))}
    if sheet.policy:  # The rubric's order matters, and a checksum ignores that of a mapping.
        due, late, rubric = sheet.policy
        data["policy"] = [_written(due), late, list(rubric.items())]
    data["locale"] = sheet.locale.name
    for path in sheet.locale.catalogues:  # The course's own, as `mark` may be run anywhere.
        if not path.is_relative_to(PACKAGE) and not path.is_relative_to(out.path):
            write_atomically(out.path / "state" / "locale" / path.name, path.read_bytes())
    out.store(f"state/{sheet.kata}.json", {"schema": SCHEMA, **data})


def load_marksheets(records: Records) -> dict[str, Marksheet]:
    """In the order in which their katas were first graded."""
    katas = dict.fromkeys([*(kata for _, kata in records.latest), *records.out.katas()])
    loaders = _saved, migrations.from_first_release, _recovered
    sheets = (next(filter(None, (load(kata, records) for load in loaders)), None) for kata in katas)
    return {sheet.kata: sheet for sheet in sheets if sheet}


def in_memory(sheet: Marksheet) -> Marksheet:
    """With every result read now, and so only once."""

    def read(entry: Entry) -> Entry:
        stored = entry.stored and entry.stored.unpack()
        return entry._replace(stored=stored and Packed(stored))

    return sheet._replace(entries={name: read(each) for name, each in sheet.entries.items()})


def _saved(kata: str, records: Records) -> Marksheet | None:
    if not (data := records.out.recall(f"state/{kata}.json")):
        return None
    if "schema" not in data:
        data = migrations.from_unnumbered_state(data, records)
    entries = {each.student.name: each for each in map(_entry, data["entries"])}
    for name, entry in entries.items():
        if entry.mark.score is not None:
            entries[name] = entry._replace(stored=OnDisk(records, entry.student, kata))
    column = data["column"] and Column(*data["column"])
    policy = data["policy"] and _policy(*data["policy"])
    locale = locale_named(data.get("locale", ENGLISH), records.out.path / "state") or Locale()
    options, most, label = data["options"], data["most"], data.get("label", "")
    return Marksheet(kata, data["title"], entries, options, column, most, policy, locale, label)


def _entry(fields: dict[str, Any]) -> Entry:
    mark, final, basis = (
        Mark(**fields.pop("mark")),
        Final(**fields.pop("final")),
        fields.pop("basis"),
    )
    steps, comments = [Step(*each) for each in final.steps], [Comment(*c) for c in final.comments]
    adjusted = {name: Given(*each) for name, each in basis["adjusted"].items()}
    return Entry(
        Student(*fields.pop("student")),
        mark._replace(causes=[Cause(*each) for each in mark.causes]),
        final._replace(steps=steps, comments=comments),
        basis=Basis(Dates(*map(_time, basis["dates"])), basis["is_late"], adjusted),
        **fields,
    )


def _policy(due: str | None, late: list[Any] | None, rubric: list[Any]) -> Policy:
    return Policy(_time(due), Penalty(*late) if late else None, dict(rubric))


def _written(time: datetime | None) -> str | None:
    return time.isoformat() if time else None


def _time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def _recovered(kata: str, records: Records) -> Marksheet | None:
    """Where the marksheet is lost, the raw scores remain. They may not have been final."""
    entries, title = {}, kata
    for student, stored in records.read_all(kata):
        entry, title = Entry(student, Mark.of(stored.result, LOST), Final()), stored.result.title
        on_disk = OnDisk(records, student, kata)
        entries[student.name] = entry._replace(version=stored.version, stored=on_disk)
    return Marksheet(kata, title, entries) if entries else None
