"""One kata's marks for the whole class. Each run leaves its own for later runs to find."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks.causes import Cause
from grader.classroom.marks.columns import Column
from grader.classroom.marks.final import Adjustment, Final, Policy, Step, final_mark
from grader.classroom.marks.marking import NOT_GRADED, Mark
from grader.classroom.marks.records import Records
from grader.result import Result

LOST = "The final mark's record is lost. Grade this kata again."


class Entry(NamedTuple):
    student: Student
    mark: Mark
    final: Final
    last: float | None = None  # The final mark when there last was one.
    offered: Sequence[float] = ()  # The percentages in upload.csv so far, the oldest first.
    on_site: str = ""  # A mark that the course site holds and that we did not give.

    def after(self, old: "Entry") -> "Entry":
        """With what must be remembered from the last run."""
        is_awaited = self.final.percent is None and self.mark.status == NOT_GRADED
        return self._replace(last=old.last if is_awaited else self.last, offered=old.offered)

    @property
    def note(self) -> str:
        """For staff."""
        final = self.final
        notes = [final.lateness and f"{final.lateness}.", self.mark.note]
        if final.is_time_unknown:
            notes.append("The time of handing in is unknown.")
        if final.awaited:
            notes.append(f"Awaits {' and '.join(final.awaited)}.")
        if self.on_site:
            notes.append(f"The site's mark, {self.on_site}, is kept.")
        return " ".join(" ".join([*notes, final.private]).split())


class Marksheet(NamedTuple):
    kata: str
    title: str
    entries: Mapping[str, Entry]  # By student.
    options: Mapping[str, str] | None = None  # Of the run that made it, if they are known.
    column: Column | None = None
    most: float | None = None  # The points of a full mark, if it is not given as a percentage.
    results: Mapping[str, Result] = {}  # Only those that `Records.read` would not trust.

    def result(self, name: str, records: Records) -> tuple[Result | None, Mapping[str, str]]:
        """A student's result and source, unless they have no score or its file is damaged."""
        entry = self.entries[name]
        stored = None if entry.mark.score is None else records.read(entry.student, self.kata)
        if stored and stored.result.score == entry.mark.score:
            return stored.result, stored.source
        return self.results.get(name), {}


def save(sheet: Marksheet, records: Records) -> None:
    def plain(entry: Entry) -> dict[str, Any]:
        who = entry.student.name, entry.student.full_name, entry.student.file_name
        parts = {"student": who, "mark": entry.mark._asdict(), "final": entry.final._asdict()}
        return entry._asdict() | parts

    entries = list(map(plain, sheet.entries.values()))
    records.out.store(f"state/{sheet.kata}.json", sheet._asdict() | {"entries": entries})


def load_all(records: Records) -> dict[str, Marksheet]:
    """By kata, in the order in which they were first graded."""
    saved = sorted(path.stem for path in records.out.path.glob("state/*.json"))
    katas = dict.fromkeys([*(kata for _, kata in records.latest), *saved])
    sheets = (_saved(kata, records) or _from_results(kata, records) for kata in katas)
    return {sheet.kata: sheet for sheet in sheets if sheet}


def everyone(students: Sequence[Student], sheets: Collection[Marksheet]) -> list[Student]:
    """These students, then those who have a mark only in a kata that was graded earlier."""
    found = {student.name: student for student in students}
    for entry in (entry for sheet in sheets for entry in sheet.entries.values()):
        if entry.mark.score is not None or entry.final.cell is not None:
            found.setdefault(entry.student.name, entry.student)
    return list(found.values())


def _saved(kata: str, records: Records) -> Marksheet | None:
    def entry(fields: dict[str, Any]) -> Entry:
        mark, final = Mark(**fields.pop("mark")), Final(**fields.pop("final"))
        return Entry(
            Student(*fields.pop("student")),
            mark._replace(causes=[Cause(*each) for each in mark.causes]),
            final._replace(steps=[Step(*each) for each in final.steps]),
            **fields,
        )

    if not (data := records.out.recall(f"state/{kata}.json")):
        return None
    entries = {each.student.name: each for each in map(entry, data["entries"])}
    column = data["column"] and Column(*data["column"])
    return Marksheet(**data)._replace(entries=entries, column=column)


def _from_results(kata: str, records: Records) -> Marksheet | None:
    """The first release saved no marksheets, and its scores were final. Later ones may not be."""
    entries, results, title = {}, {}, kata
    for student, stored in records.without_checksums(kata):
        result, mark, title = stored.result, Mark.of(stored.result), stored.result.title
        if stored.source:
            entries[student.name] = Entry(student, mark._replace(note=LOST), Final())
        else:
            final = final_mark(mark, None, None, Policy(), Adjustment())
            entries[student.name] = Entry(student, mark, final, result.score, [result.score])
            results[student.name] = result
    return Marksheet(kata, title, entries, results=results) if entries else None
