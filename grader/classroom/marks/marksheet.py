"""One kata's marks for the whole class."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks.fields import Given
from grader.classroom.marks.final import Comment, Final, Policy
from grader.classroom.marks.mark import NOT_GRADED, Mark
from grader.classroom.marks.records import Stored
from grader.classroom.sheets.cells import Cell
from grader.classroom.sites.roster import Column, Dates
from grader.messages import Locale
from grader.result import Result


class Basis(NamedTuple):
    """What `class` was told that bears on a final mark, so that `mark` can work it out again."""

    dates: Dates = Dates()
    is_late: bool | None = None  # If the site says.
    adjusted: Mapping[str, Given] = {}  # The fields of --adjust.


class Unpacks(Protocol):
    def unpack(self) -> Stored | None: ...


class Entry(NamedTuple):
    student: Student
    mark: Mark
    final: Final
    last: float | None = None  # The final mark when there last was one.
    offered: Sequence[float | str] = ()  # Cells of upload.csv that the site may hold, oldest first.
    seen: str = ""  # Tells whether the roster's cell has been exported again since that run.
    on_site: str = ""  # A mark that was typed on the site. `final` is then that mark.
    overruled: Cell = None  # The final mark that there would be without it.
    basis: Basis = Basis()
    version: str = ""  # Changes when other code is handed in.
    stored: Unpacks | None = None

    def after(self, old: "Entry") -> "Entry":
        """With what must be remembered from the last run."""
        return self._replace(last=old.last, offered=old.offered, seen=old.seen)

    def with_final(self, final: Final) -> "Entry":
        is_awaited = final.percent is None and self.mark.status == NOT_GRADED
        last = self.last if is_awaited else final.percent
        return self._replace(final=final, last=last, on_site="", overruled=None)

    def unpack(self) -> tuple[Result | None, Mapping[str, str]]:
        """Its result and source, unless it has no score, or its file is damaged or newer."""
        stored = self.stored and self.stored.unpack()
        if stored and (stored.result.score, stored.version) == (self.mark.score, self.version):
            return stored.result, stored.source
        return None, {}

    @property
    def outdated(self) -> list[Comment]:
        """The comments on code that has since been replaced."""
        return [each for each in self.final.comments if each.version != self.version]

    @property
    def note(self) -> str:
        """For staff."""
        final = self.final
        notes = [final.lateness and f"{final.lateness}.", self.mark.note]
        if final.is_time_unknown:
            notes.append("The time of handing in is unknown.")
        if final.awaited:
            notes.append(f"Awaits {' and '.join(final.awaited)}.")
        if self.outdated:
            notes.append("Some comments are on code that was handed in earlier.")
        if self.on_site:
            notes.append(f"The site's mark, {self.on_site}, is kept.")
        if (own := self.overruled) is not None:
            notes.append(f"It replaces {own if isinstance(own, str) else f'{own:g}%'}.")
        return " ".join(" ".join([*notes, final.private]).split())


class Marksheet(NamedTuple):
    kata: str
    title: str
    entries: Mapping[str, Entry]  # By student.
    options: Mapping[str, str] | None = None  # Of the run that made it, if they are known.
    column: Column | None = None
    most: float | None = None  # The points of a full mark, if it is not given as a percentage.
    policy: Policy | None = None  # None if the record of its final marks is lost.
    locale: Locale = Locale()  # Of the feedback.
    label: str = ""  # The title in that language.


def everyone(students: Sequence[Student], sheets: Collection[Marksheet]) -> list[Student]:
    """These students, then those who have a mark only in a kata that was graded earlier."""
    found = {student.name: student for student in students}
    for entry in (entry for sheet in sheets for entry in sheet.entries.values()):
        if entry.mark.score is not None or entry.final.cell is not None:
            found.setdefault(entry.student.name, entry.student)
    return list(found.values())
