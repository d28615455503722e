"""What outlasts a run: a result for each mark, and the journal of every mark ever given.

Both are described in docs/class.md, and must stay readable: add fields, and change none.
"""

import contextlib
import json
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader import cache, report
from grader.classroom.roster import Student
from grader.load.kata import Kata
from grader.load.submission import Submission
from grader.places import write_atomically
from grader.report.json import dumps
from grader.result import Result

DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)


class JournalLine(NamedTuple):
    student: str
    kata: str
    score: float | None
    source_hash: str
    kata_hash: str


class Move(NamedTuple):
    student: str
    kata: str
    old_score: float | None
    new_score: float | None
    changed: str
    when: str


class Records:
    """A result is written before its journal entry, which a rerun supplies if it was killed."""

    def __init__(self, out: Path) -> None:
        self.out, self.journal = out, out / "journal.jsonl"
        self._latest = {(entry.student, entry.kata): entry for entry, _ in self._entries()}
        self._lock = threading.Lock()

    def read(self, student: Student, kata: Kata) -> Result:
        return Result.from_json(json.loads(self._path(student, kata).read_bytes()))

    def reusable(
        self, student: Student, kata: Kata, submission: Submission | None
    ) -> Result | None:
        """The stored result, if it is sound and of this very work. If stale, it is journalled."""
        try:
            data = json.loads(self._path(student, kata).read_bytes())
            result = Result.from_json(data)
            report.render("table", [result], report.Options())  # Fails on a value of a wrong type.
            if (data["schema"], data["student"]) != (
                1,
                student.name,
            ) or not 0 <= result.score <= 100:
                return None
        except DAMAGE:
            return None
        self.note(student, kata, result)
        stored = result.kata_hash, result.source_hash, data.get("language_hash")
        wanted = submission and (kata.hash, submission.hash, _language_hash(submission))
        return result if stored == wanted else None

    def store(self, student: Student, kata: Kata, submission: Submission, result: Result) -> None:
        more = {"student": student.name, "language_hash": _language_hash(submission)}
        write_atomically(self._path(student, kata), dumps(result.to_json() | more).encode())
        self.note(student, kata, result)

    def discard(self, student: Student, kata: Kata) -> None:
        self._path(student, kata).unlink(missing_ok=True)

    def note(self, student: Student, kata: Kata, result: Result | None) -> None:
        facts = (
            (result.score, result.source_hash, result.kata_hash)
            if result
            else (None, "", kata.hash)
        )
        entry = JournalLine(student.name, kata.name, *facts)
        with self._lock:
            if self._latest.get((entry.student, entry.kata)) != entry:
                when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
                line = json.dumps({"schema": 1, **entry._asdict(), "when": when})
                with self.journal.open("a", encoding="ascii") as file:
                    file.write("\n" + line)  # A line that a kill cut short must not spoil this one.
                self._latest[entry.student, entry.kata] = entry

    def moves(self) -> Iterator[Move]:
        before: dict[tuple[str, str], JournalLine] = {}
        for new, when in self._entries():
            old, before[new.student, new.kata] = before.get((new.student, new.kata), new), new
            if old.score != new.score:
                causes = ["submission"] if old.source_hash != new.source_hash else []
                causes += ["kata"] if old.kata_hash != new.kata_hash else []
                cause = " and ".join(causes) or "neither"
                yield Move(new.student, new.kata, old.score, new.score, cause, when)

    def _entries(self) -> Iterator[tuple[JournalLine, str]]:
        with contextlib.suppress(FileNotFoundError), self.journal.open("rb") as file:
            for line in file:
                with contextlib.suppress(*DAMAGE):
                    data = json.loads(line)
                    yield JournalLine(*(data[field] for field in JournalLine._fields)), data["when"]

    def _path(self, student: Student, kata: Kata) -> Path:
        return self.out / "results" / student.file_name / f"{kata.name}.json"


def _language_hash(submission: Submission) -> str:
    """languages.yaml sets limits and compiler flags, which the kata's hash leaves out."""
    return cache.digest(submission.language)[:12]
