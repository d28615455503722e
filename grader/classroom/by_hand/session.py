"""What the served class page asks for: its records as they now stand, and each edit."""

import threading
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from grader import cache
from grader.classroom.by_hand.edits import EDITS, Editor, Refused
from grader.classroom.by_hand.folder import load_class
from grader.classroom.by_hand.rewriter import Rewriter
from grader.classroom.marks import out_folder
from grader.classroom.marks.markbook import Markbook, markbook_path, read_markbook, write_markbook
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.marks.out_folder import OutFolder
from grader.classroom.outputs import last_run
from grader.classroom.outputs.feedback import feedback
from grader.classroom.outputs.page.details import details
from grader.classroom.outputs.page.overview import overview, row
from grader.report.wording import counted

Record = dict[str, Any]


class Session:
    """The files are the truth: each request first takes in whatever others have written to them."""

    def __init__(self, out: Path) -> None:
        self.out, self.rewriter = out, Rewriter(out)
        self._lock = threading.Lock()
        self._run_stamp = _stamp(out / last_run.FILE)
        self._saved = load_class(OutFolder(out))
        self._stamps: dict[str, object] = {}  # Of each markbook, when it was read.
        self._books: dict[str, Markbook] = {}
        self._sheets: dict[str, Marksheet] = {}
        self._refresh()

    def overview(self) -> Record:
        with self._lock:
            self._refresh()
            record = overview(self._saved.run, list(self._sheets.values()))
            for kata in record["katas"]:
                kata |= self._kata(kata["id"], self._sheets[kata["id"]].entries)
            return record | {"status": self._status()}

    def status(self) -> Record:
        with self._lock:
            self._refresh()
            return self._status()

    def details(self, name: str) -> Record:
        with self._lock:
            self._refresh()
            sheets = [sheet for sheet in self._sheets.values() if name in sheet.entries]
            if not sheets:
                raise Refused(f"{name} is no longer in the class.")
            student = sheets[0].entries[name].student
            record = details(student, sheets, feedback(student, sheets))
            for sheet in sheets:
                own, adjusted = self._books[sheet.kata].of(name), sheet.entries[name].basis.adjusted
                record["works"][sheet.kata] |= {
                    "fields": own.fields,
                    "marked": own.marked,
                    "adjusted": {key: [each.text, each.place] for key, each in adjusted.items()},
                }
            return record

    def edit(self, kata: str, name: str, arguments: Mapping[str, Any]) -> Record:
        """Saves it, or raises Refused. Returns what has changed of the kata's record."""
        with self._lock, out_folder.lock(self.out, "marking.lock"):
            self._refresh()
            revision, old, before = self._revision(), self._books[kata], self._sheets[kata]
            book = EDITS[name](Editor(old, before), **arguments)
            sheet = self._saved.marked(kata, book)
            write_markbook(book)
            self._books[kata], self._sheets[kata] = book, sheet
            self._stamps[kata] = _stamp(book.path)
            changed = {
                student: entry
                for student, entry in sheet.entries.items()
                if (entry.final, book.of(student))
                != (before.entries[student].final, old.of(student))
            }
            self.rewriter.request()
            return {
                "follows": revision,
                "kata": self._kata(kata, changed),
                "status": self._status(),
            }

    def _refresh(self) -> None:
        # While `class` saves its marksheets there is no record of the run, so they are not read.
        if (stamp := _stamp(self.out / last_run.FILE)) not in (None, self._run_stamp):
            self._saved, self._run_stamp = load_class(OutFolder(self.out)), stamp
            self._stamps, self._books, self._sheets = {}, {}, {}
        for kata in self._saved.sheets:
            stamp = _stamp(markbook_path(self.out, kata))
            if kata not in self._stamps or stamp != self._stamps[kata]:
                book = read_markbook(self.out, kata)
                self._sheets[kata], self._books[kata] = self._saved.marked(kata, book), book
                self._stamps[kata] = stamp
                if stamp:  # Whoever wrote it may have been stopped before the outputs followed.
                    self.rewriter.request()

    def _revision(self) -> str:
        return cache.digest(self._run_stamp, self._stamps)

    def _status(self) -> Record:
        return {
            "revision": self._revision(),
            "isWriting": self.rewriter.is_busy,
            "problem": self.rewriter.problem,
            "notices": [*self._notices(), *self.rewriter.kept],
        }

    def _notices(self) -> Iterator[str]:
        run = self._saved.run
        if run.returns is None:
            yield (
                "Until `class` is run again, feedback.zip cannot follow, so a change moves it to "
                "kept/." + ("" if run.has_upload else " The same goes for upload.csv.")
            )
        elif shared := sum(len(team.members) for team in run.returns.shared.values()):
            yield (
                f"A team may read the feedback.zip files of {counted(shared, 'student')}, so their "
                "marks and comments are only in mail.csv and feedback/."
            )
        for sheet in self._sheets.values():
            if run.has_upload and sheet.kata not in run.katas and any(self._books[sheet.kata][1:]):
                yield f"upload.csv does not cover {sheet.title}. Run `class` on that to upload it."

    def _kata(self, kata: str, entries: Mapping[str, Entry]) -> Record:
        book, policy = self._books[kata], self._sheets[kata].policy
        rubric = policy.rubric if policy else {}
        uses = Counter(use.id for own in book.students.values() for use in own.comments)
        rows = {name: row(entry) for name, entry in entries.items()}
        for name, entry in entries.items():
            if _is_left(entry, book.of(name).marked, bool(rubric)):
                rows[name]["statuses"].append("to mark")
        saved = ({"id": key, "uses": uses[key], **c._asdict()} for key, c in book.comments.items())
        return {"rubric": list(rubric.items()), "comments": list(saved), "rows": rows}


def _is_left(entry: Entry, marked: str, has_rubric: bool) -> bool:
    """Whether staff have yet to mark it, or marked other code."""
    if entry.mark.score is None or entry.final.is_excused or entry.on_site:
        return False
    if entry.final.awaited:
        return True
    if marked:
        return marked != entry.version
    return bool(entry.outdated) or not (has_rubric or "score" in entry.basis.adjusted)


def _stamp(path: Path) -> object:
    """Changes whenever the file is written. None if there is none."""
    try:
        file = path.stat()
    except FileNotFoundError:
        return None
    return file.st_ino, file.st_mtime_ns, file.st_size
