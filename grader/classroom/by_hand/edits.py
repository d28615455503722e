"""Each change that staff can make to a markbook.

An edit says what the page showed when it was made. If that has since changed, in another tab or by
a regrade, the edit is refused, so that nothing is overwritten unseen.
"""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from grader.classroom.marks.fields import TEXTS, read_field
from grader.classroom.marks.markbook import Markbook, SavedComment, Use
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.sheets.cells import number_in

LONGEST_TEXT = 4000


class Refused(Exception):
    """Its text is for staff."""


class Draft(NamedTuple):
    """A comment as it was typed."""

    text: str
    points: str = ""
    is_private: bool = False

    def read(self) -> SavedComment:
        points = number_in(self.points) if self.points.strip() else 0
        if not self.text.strip():
            raise Refused("Write the comment first.")
        if points is None or abs(points) > 100:
            raise Refused("A comment's points are a number from -100 to 100, such as -2.")
        if points and self.is_private:
            raise Refused("A private comment has no points, as the student would not know why.")
        return SavedComment(_bounded(self.text), float(points), self.is_private)


class Editor(NamedTuple):
    """Each method returns the new markbook, or raises Refused."""

    book: Markbook
    sheet: Marksheet

    def set_field(self, student: str, version: str, name: str, text: str, was: str) -> Markbook:
        entry, own, text = self._entry(student), self.book.of(student), _bounded(text)
        rubric = self.sheet.policy.rubric if self.sheet.policy else {}
        if (now := own.fields.get(name, "")) not in (was, text):
            change = f"changed to “{now}”" if now else "emptied"
            raise Refused(f"This was {change} in another tab. Enter yours again to replace that.")
        try:
            value = text and read_field(name, text, rubric)
        except ValueError as error:
            raise Refused(str(error)) from error
        given = entry.basis.adjusted.get(name)
        if text and given and name not in TEXTS and read_field(name, given.text, rubric) != value:
            raise Refused(f"{given.place} gives `{given.text}`. Change it there, and run `class`.")
        fields = {key: each for key, each in {**own.fields, name: text}.items() if each}
        is_judgement = text and name in ("score", *rubric)
        marked = version if is_judgement else own.marked
        return self.book.with_marking({student: own._replace(fields=fields, marked=marked)})

    def set_done(self, student: str, version: str, is_done: bool) -> Markbook:
        self._entry(student, version)
        own = self.book.of(student)._replace(marked=version if is_done else "")
        return self.book.with_marking({student: own})

    def comment_on_line(
        self, student: str, version: str, file: str, line: int, comment: Mapping[str, object]
    ) -> Markbook:
        lines = self._entry(student, version).unpack()[1].get(file, "").split("\n")
        if not 0 < line <= len(lines) or lines == [""]:
            raise Refused("That line is not in the work as it is now stored. Reload the page.")
        return self._use(
            [student], comment, Use(file=file, line=line, code=lines[line - 1].rstrip())
        )

    def comment_to(self, students: Sequence[str], comment: Mapping[str, object]) -> Markbook:
        """On their work as a whole."""
        return self._use(students, comment, Use())

    def remove_comment(self, student: str, use: Mapping[str, object]) -> Markbook:
        own, gone = self.book.of(student), tuple(use.get(name) for name in Use._fields)
        kept = [each for each in own.comments if each != gone]
        return self.book.with_marking({student: own._replace(comments=kept)})

    def change_comment(
        self, id: str, comment: Mapping[str, object], was: Mapping[str, object]
    ) -> Markbook:
        """Everywhere that it is used."""
        new, now = _draft(comment).read(), self.book.comments.get(id)
        if now not in (new, tuple(was.get(name) for name in SavedComment._fields)):
            change = f"changed to “{now.text}”" if now else "deleted"
            raise Refused(f"This comment was {change} in another tab.")
        return self.book._replace(comments={**self.book.comments, id: new})

    def delete_comment(self, id: str) -> Markbook:
        if any(use.id == id for own in self.book.students.values() for use in own.comments):
            raise Refused("This comment is in use. Take it off each student's work first.")
        kept = {key: each for key, each in self.book.comments.items() if key != id}
        return self.book._replace(comments=kept)

    def _use(self, students: Sequence[str], comment: Mapping[str, object], use: Use) -> Markbook:
        """A comment that is just like a saved one is that one."""
        new, saved = _draft(comment).read(), self.book.comments
        key = next((key for key, each in saved.items() if each == new), secrets.token_hex(4))
        changed = {}
        for student in students:
            own = self.book.of(student)
            added = use._replace(id=key, version=self._entry(student).version)
            changed[student] = own._replace(comments=list(dict.fromkeys([*own.comments, added])))
        return self.book._replace(comments={**saved, key: new}).with_marking(changed)

    def _entry(self, student: str, version: str | None = None) -> Entry:
        if not self.sheet.policy:
            raise Refused("The record of this kata's final marks is lost. Run `class` on it again.")
        if not (entry := self.sheet.entries.get(student)):
            raise Refused(f"{student} is no longer in the class.")
        if version not in (None, entry.version):
            raise Refused("This student has handed in other code since. Read that first.")
        return entry


EDITS: dict[str, Callable[..., Markbook]] = {
    edit.__name__: edit
    for edit in (
        Editor.set_field,
        Editor.set_done,
        Editor.comment_on_line,
        Editor.comment_to,
        Editor.remove_comment,
        Editor.change_comment,
        Editor.delete_comment,
    )
}


def _draft(typed: Mapping[str, object]) -> Draft:
    return Draft(str(typed["text"]), str(typed.get("points", "")), bool(typed.get("is_private")))


def _bounded(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refused(f"This is too long. The limit is {LONGEST_TEXT:,} characters.")
    return text.strip()
