"""What programs earned: a result for each mark, and the journal of every mark ever given.

docs/reference/class.md describes both. They must stay readable: add fields, and change none.
"""

import contextlib
import json
import pickle
import threading
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from grader import cache
from grader.classroom.intake.enrolment import Student
from grader.classroom.marks.out_folder import OutFolder
from grader.load.submission import Submission
from grader.messages import ENGLISH
from grader.result import Result
from grader.text import decode

DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)
MOST_SOURCE = 100_000  # Characters of one submission that are stored for the page.


class Stored(NamedTuple):
    """A result, and the fields that its file holds beside it."""

    result: Result
    student: str
    language_hash: str = ""  # languages.yaml sets limits and flags, which are in no kata's hash.
    extra_cases: str = ""  # The --cases option.
    quick: bool = False
    source: Mapping[str, str] = {}
    feedback_language: str = ENGLISH  # Findings are stored as sentences.
    classmates: str = ""  # A hash of the programs that it was explained with, if they could help.

    @property
    def version(self) -> str:
        """Of the student's own code, whatever the kata supplies."""
        return cache.digest(sorted(self.source.items()))[:12]

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Stored":
        return cls(Result.from_json(data), **{f: data[f] for f in cls._fields if f in data})


class Packed:
    """A stored result, compressed, so that those of a large class fit in memory."""

    __slots__ = ("_content",)

    def __init__(self, stored: Stored) -> None:
        self._content = zlib.compress(pickle.dumps(stored), 1)

    def unpack(self) -> Stored:
        stored: Stored = pickle.loads(zlib.decompress(self._content))
        return stored


class OnDisk(NamedTuple):
    """A stored result that is read only when it is wanted."""

    records: "Records"
    student: Student
    kata: str

    def unpack(self) -> Stored | None:
        return self.records.read(self.student, self.kata)


class JournalLine(NamedTuple):
    student: str
    kata: str
    score: float | None
    source_hash: str
    kata_hash: str
    when: str = ""
    extra_cases: str = ""

    @property
    def facts(self) -> tuple[object, ...]:
        return self.score, self.source_hash, self.kata_hash


class Move(NamedTuple):
    student: str
    kata: str
    old_score: float | None
    new_score: float | None
    changed: str
    when: str


class Records:
    """A result is written before its journal entry, which a rerun supplies if it was killed."""

    def __init__(self, out: OutFolder) -> None:
        self.out, self.journal = out, out.path / "journal.jsonl"
        self.latest = {(entry.student, entry.kata): entry for entry in self._entries()}
        self._lock = threading.Lock()

    def read(self, student: Student, kata: str) -> Stored | None:
        """None if it is missing or damaged."""
        data = self.out.recall(_name(student, kata))
        return Stored.from_json(data) if data and data["student"] == student.name else None

    def files(self, kata: str) -> list[Path]:
        return sorted(path for path in self.out.path.glob("results/*/*.json") if path.stem == kata)

    def read_all(self, kata: str) -> Iterator[tuple[Student, Stored]]:
        """Those that are whole, and agree with the journal."""
        for path in self.files(kata):
            if data := self.out.recall(path.relative_to(self.out.path).as_posix()):
                stored = Stored.from_json(data)
                line = self.latest.get((stored.student, kata))
                if line and line.score == stored.result.score:
                    yield Student(stored.student, file_name=path.parent.name), stored

    def store(self, student: Student, stored: Stored) -> None:
        fields = stored._asdict()
        self.out.store(_name(student, stored.result.kata), fields.pop("result").to_json() | fields)
        self.note_result(stored)

    def set_aside(self, student: Student, kata: str) -> None:
        self.out.keep(_name(student, kata))

    def note_result(self, stored: Stored) -> None:
        result = stored.result
        facts = result.score, result.source_hash, result.kata_hash
        self.note(JournalLine(stored.student, result.kata, *facts, extra_cases=stored.extra_cases))

    def note(self, entry: JournalLine) -> None:
        with self._lock:
            last = self.latest.get((entry.student, entry.kata))
            if not (last and last.facts == entry.facts):
                entry = entry._replace(when=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()))
                line = json.dumps({"schema": 1, **entry._asdict()})
                with self.journal.open("a", encoding="ascii") as file:
                    file.write("\n" + line)  # A line that a kill cut short must not spoil this one.
                self.latest[entry.student, entry.kata] = entry

    def moves(self) -> Iterator[Move]:
        before: dict[tuple[str, str], JournalLine] = {}
        for new in self._entries():
            old, before[new.student, new.kata] = before.get((new.student, new.kata), new), new
            if old.score != new.score:
                causes = ["submission"] if old.source_hash != new.source_hash else []
                if old.kata_hash != new.kata_hash:
                    is_left_out = old.extra_cases not in new.extra_cases
                    causes.append("options" if is_left_out else "kata")
                cause = " and ".join(causes) or "neither"
                yield Move(new.student, new.kata, old.score, new.score, cause, new.when)

    def _entries(self) -> Iterator[JournalLine]:
        """A damaged line is passed over."""
        with contextlib.suppress(FileNotFoundError), self.journal.open("rb") as file:
            for line in file:
                with contextlib.suppress(*DAMAGE):
                    data = {"extra_cases": "", **json.loads(line)}
                    texts = (data[field] for field in JournalLine._fields if field != "score")
                    is_score = data["score"] is None or 0 <= data["score"] <= 100
                    if is_score and all(isinstance(text, str) for text in texts):
                        yield JournalLine(*(data[field] for field in JournalLine._fields))


def language_hash(submission: Submission) -> str:
    """Through JSON, in which a list and a tuple are the same."""
    return cache.digest(*(json.dumps(p.language, default=repr) for p in submission.programs))[:12]


def source_of(submission: Submission) -> dict[str, str]:
    """The entry file comes first."""
    names = dict.fromkeys([submission.main, *submission.files])
    return shown_source((name, submission.files[name]) for name in names)


def shown_source(files: Iterable[tuple[str, bytes]]) -> dict[str, str]:
    """No more than a page can show."""
    source, room = {}, MOST_SOURCE
    for name, content in files:
        source[name] = decode(content)[:room]
        if (room := room - len(source[name])) == 0:
            break
    return source


def _name(student: Student, kata: str) -> str:
    return f"results/{student.file_name}/{kata}.json"
