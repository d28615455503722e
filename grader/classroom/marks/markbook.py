"""marking/<kata>.json: all that staff have entered in `mark`. Only `mark` writes it.

docs/reference/class.md describes the format. It must stay readable: add fields, and change none.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from grader.classroom.marks.final import Comment
from grader.errors import UsageError
from grader.places import short, write_atomically
from grader.text import decode

SCHEMA = 1
Record = TypeVar("Record", "SavedComment", "Use")


class SavedComment(NamedTuple):
    """Its uses all follow a change to it."""

    text: str = ""
    points: float = 0.0
    is_private: bool = False


class Use(NamedTuple):
    """The rest of a final.Comment."""

    id: str = ""
    file: str = ""
    line: int = 0
    code: str = ""
    version: str = ""


class Marking(NamedTuple):
    """Of one student's work."""

    fields: Mapping[str, str] = {}  # As they were typed.
    comments: Sequence[Use] = ()
    marked: str = ""  # The version of the work that staff last gave points to, or called done.


class Markbook(NamedTuple):
    path: Path
    comments: Mapping[str, SavedComment] = {}  # By id.
    students: Mapping[str, Marking] = {}

    def of(self, student: str) -> Marking:
        return self.students.get(student, Marking())

    def comments_to(self, student: str) -> list[Comment]:
        uses = self.of(student).comments
        return [Comment(**use._asdict(), **self.comments[use.id]._asdict()) for use in uses]

    def with_marking(self, changed: Mapping[str, Marking]) -> "Markbook":
        students = {**self.students, **changed}
        return self._replace(students={name: own for name, own in students.items() if any(own)})


def markbook_path(out: Path, kata: str) -> Path:
    return out / "marking" / f"{kata}.json"


def read_markbook(out: Path, kata: str) -> Markbook:
    """A file that cannot be read is an error, as going on would drop what staff have entered."""
    path = markbook_path(out, kata)
    if not path.exists():
        return Markbook(path)
    try:
        return _markbook(path, json.loads(decode(path.read_bytes(), "strict")))
    except json.JSONDecodeError as error:
        problem = f"{short(path)}:{error.lineno}: this is not JSON: {error.msg}."
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        problem = f"{short(path)} is not as `mark` writes it ({type(error).__name__}: {error})."
    raise UsageError(f"{problem} Mend it, or put back a copy.")


def write_markbook(book: Markbook) -> None:
    """With a line for each comment and each student, so that a person or git can compare two."""

    def lines(records: Iterable[tuple[str, object]]) -> str:
        return ",".join(f"\n  {_json(key)}: {_json(value)}" for key, value in records)

    comments = lines((key, each._asdict()) for key, each in book.comments.items())
    students = lines(
        (name, own._asdict() | {"comments": [use._asdict() for use in own.comments]})
        for name, own in book.students.items()
    )
    text = f'{{"schema": {SCHEMA},\n "comments": {{{comments}}},\n "students": {{{students}}}}}\n'
    write_atomically(book.path, text.encode(errors="backslashreplace"))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _markbook(path: Path, data: Mapping[str, Any]) -> Markbook:
    if int(data["schema"]) > SCHEMA:
        raise UsageError(f"{short(path)} was written by a later release. Upgrade the grader.")
    comments = {key: _typed(SavedComment(**each)) for key, each in data["comments"].items()}
    students = {}
    for name, fields in data["students"].items():
        own = Marking(**fields)
        uses = [_typed(Use(**each)) for each in fields.get("comments", ())]
        if unknown := {use.id for use in uses} - comments.keys():
            raise LookupError(f"there is no comment {min(unknown)}")
        students[name] = Marking(
            {key: str(text) for key, text in own.fields.items()}, uses, own.marked
        )
    return Markbook(path, comments, students)


def _typed(record: Record) -> Record:
    for name, usual in record._field_defaults.items():
        value = getattr(record, name)
        is_right = type(value) is type(usual)
        if name == "points":
            is_right = type(value) in (int, float) and -100 <= value <= 100
        if not is_right or (name == "text" and not value):
            raise TypeError(f"`{name}` is {_json(value)}")
    return record
