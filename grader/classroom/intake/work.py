"""Which part of a student's uploads answers a kata."""

import io
import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import PurePosixPath
from typing import NamedTuple

from grader.classroom.course import Course, fold
from grader.classroom.intake import download
from grader.classroom.intake.download import Upload, is_archive, is_source
from grader.classroom.intake.renaming import as_first_named, imported_by
from grader.errors import SubmissionError
from grader.files import FILE, FOLDER, Item, Tree, zip_tree
from grader.load.kata.kata import Kata
from grader.load.submission import MAX_FILES, Submission, read_submission

SIGNS_OF_A_CLONE = {"katas", "submissions", "student_templates", "noxfile.py"}
COURSE_SCRIPTS = {"noxfile.py", "conftest.py", "setup.py", "autograder.py"}
ZIP_FILES, ZIP_MB, ZIP_DEPTH = 10_000, 100, 2
MOST_WRAPPERS = 20  # Folders that hold only the next one.
LOOSE_FILES = "The submission"


class Work(NamedTuple):
    submission: Submission | None  # None if nothing was handed in.
    notes: Sequence[str] = ()
    unread: Mapping[str, str] = {}  # Programs and archives that were passed over, and why.
    time: datetime | None = None
    late: bool | None = None


class _Entry(NamedTuple):
    item: Item
    place: str  # In the download.
    label: str  # What may name a kata.


_Entries = dict[str, _Entry]


def load_work(tree: Tree, uploads: Sequence[Upload], kata: Kata, course: Course) -> Work:
    search = _Search(kata, course)
    uploads = search.for_this_kata(uploads)
    if not uploads:
        return Work(None, unread=search.unread)
    has_folder = any(not (each.name or each.site) for each in uploads)
    if len({each.student for each in uploads}) > 1 or (has_folder and len(uploads) > 1):
        both = " and ".join(each.entry for each in uploads)
        raise SubmissionError(f"{both} belong to the same student. Keep only one.")
    attempt, entries = search.last_attempt(tree, uploads)
    place = LOOSE_FILES if attempt[0].name else tree.place(attempt[0].entry)
    submission = search.among(place, entries, alone=len(course.graded) == 1)
    late = max((each.late for each in attempt if each.late is not None), default=None)
    return Work(submission, search.notes, search.unread, attempt[0].time, late)


def work_in(tree: Tree, kata: Kata, course: Course) -> Submission | None:
    """In a folder that is all one student's."""
    return _Search(kata, course).inside(tree, "", alone=len(course.graded) == 1)


class _Search:
    def __init__(self, kata: Kata, course: Course) -> None:
        self.kata, self.course = kata, course
        self.notes: list[str] = []
        self.unread: dict[str, str] = {}
        self.depth, self.wrappers = 0, 0  # The archives and the folders that have been entered.

    def for_this_kata(self, uploads: Sequence[Upload]) -> list[Upload]:
        for each in (each for each in uploads if not each.site):
            if self.course.is_rival(each.label, self.kata):
                self.unread[each.entry] = f"its name says that it is for the kata {each.label}"
            elif is_archive(each.name) and any(not other.name for other in uploads):
                self.unread[each.entry] = "the student has a folder too"
        return [each for each in uploads if each.entry not in self.unread]

    def last_attempt(self, tree: Tree, uploads: Sequence[Upload]) -> tuple[list[Upload], _Entries]:
        """The newest that may hold a program for the kata."""
        attempts = defaultdict(list)
        for upload in sorted(uploads, key=lambda each: each.time or datetime.min):
            attempts[upload.time or (upload.entry if not upload.name else "")].append(upload)
        last: list[Upload] = []
        entries: _Entries = {}
        for attempt in attempts.values():
            new = self._entries(tree, attempt)
            if last and not any(itertools.starmap(self._may_be_work, new.items())):
                continue
            # Brightspace keeps every file, so students hand in again only those that changed.
            is_update = attempt[0].site == download.BRIGHTSPACE and entries.keys() & new.keys()
            last, entries = attempt, {**entries, **new} if is_update else new
        if len(attempts) > 1:
            self.notes.append(f"Of {len(attempts)} attempts, the last with a program is graded.")
        return last, entries

    def inside(self, folder: Tree, place: str, alone: bool) -> Submission | None:
        return self.among(folder.label, _children(folder, place), alone)

    def among(self, label: str, entries: _Entries, alone: bool) -> Submission | None:
        """`alone`: work that names no kata can only be for this one."""
        kata, home = self.kata, _tree(label, entries)
        if folder := _folder_of(kata, home):
            return read_submission(folder, kata)
        shown = download.visible(home)
        folders = [name for name in shown if home.find(name).kind == FOLDER]
        programs = [n for n in shown if self._is_program(n) and n not in COURSE_SCRIPTS]
        says = {name: self.course.named_in(entries[name].label) for name in (*folders, *programs)}
        is_clone = not SIGNS_OF_A_CLONE.isdisjoint(entries)
        is_mixed = is_clone or any(katas - {fold(kata.name)} for katas in says.values())
        is_whole = alone and not is_mixed  # Then every file counts, in subfolders too.

        is_wrapped = len(folders) == 1 and not (programs or is_mixed)
        if is_wrapped and (self.depth or not alone) and self.wrappers < MOST_WRAPPERS:
            inner, self.wrappers = folders[0], self.wrappers + 1
            return self.inside(home.under(inner), entries[inner].place, alone or bool(says[inner]))

        named = [name for name in programs if fold(kata.name) in says[name]]
        if named or not alone:
            chosen = named + [name for name in programs if not says[name]]
        else:
            chosen = [name for name in programs if not self._is_rivals(entries[name])]
        likeliest = named or chosen
        is_packed = likeliest and all(map(is_archive, likeliest))
        if is_packed and not (is_whole and self._has_source(home)):
            return self._unpack(home, {n: entries[n] for n in likeliest}, alone or bool(named))
        if not (named or alone):
            if chosen and chosen == programs:
                raise _nameless(chosen[0], kata)
            chosen = []

        if is_mixed:  # A helper may happen to have another kata's name.
            used = imported_by({name: home.find(name) for name in chosen}, kata)
            chosen += [name for name in programs if PurePosixPath(name).stem in used]
        others = programs if chosen or is_clone or is_whole else [*folders, *programs]
        for name in others:
            if name not in chosen:
                self.unread[entries[name].place] = "its name does not fit the kata"
            elif is_archive(name):
                self.unread[entries[name].place] = "a program lies beside the archive"
        if is_whole:
            return read_submission(home, kata)
        own = {name: entries[name] for name in chosen}
        return read_submission(_tree(label, own), kata) if own else None

    def _unpack(self, home: Tree, archives: _Entries, alone: bool) -> Submission | None:
        name, *others = archives
        item = home.require(name, FILE)
        if others:
            raise SubmissionError(f"{name} and {others[0]} are both archives. Keep only one.")
        if not name.lower().endswith(".zip"):
            raise SubmissionError(f"{name} is not a zip archive. Hand in a zip instead.")
        if self.depth == ZIP_DEPTH:
            raise SubmissionError(f"{name} passes the limit of {ZIP_DEPTH} nested archives.")
        if item.size > ZIP_MB << 20:
            raise SubmissionError(f"{name} passes the limit of {ZIP_MB} MB.")
        self.depth += 1
        with zip_tree(io.BytesIO(item.read()), name, ZIP_FILES, ZIP_MB, strict=True) as tree:
            return self.inside(tree, archives[name].place, alone)

    def _entries(self, tree: Tree, attempt: Sequence[Upload]) -> _Entries:
        if not attempt[0].name:
            return _children(tree.under(attempt[0].entry), attempt[0].entry)
        items = {each.entry: tree.require(each.entry, FILE) for each in attempt}
        if attempt[0].site == download.CANVAS:
            attempt = as_first_named(attempt, items, self.kata, self.course)
        entries: _Entries = {}
        for each in sorted(attempt, key=lambda each: each.serial):
            if each.name in entries:
                self.notes.append(f"{entries[each.name].place} has a newer upload.")
            entries[each.name] = _Entry(items[each.entry], each.entry, each.label)
        return entries

    def _may_be_work(self, name: str, entry: _Entry) -> bool:
        return (entry.item.kind == FOLDER or self._is_program(name)) and not self._is_rivals(entry)

    def _is_program(self, name: str) -> bool:
        return is_archive(name) or is_source(name, self.kata)

    def _is_rivals(self, entry: _Entry) -> bool:
        return self.course.is_rival(PurePosixPath(entry.label).stem, self.kata)

    def _has_source(self, home: Tree) -> bool:
        ignores = self.kata.languages.ignores
        names = home.walk(lambda name: not ignores(PurePosixPath(name).name), MAX_FILES)
        return any(is_source(name, self.kata) for name in names)


def _folder_of(kata: Kata, home: Tree) -> Tree | None:
    for parent in (home.under("submissions"), home) if "submissions" in home.names() else (home,):
        for name in parent.names():
            # A file of that name is a built program.
            if fold(name) == fold(kata.name) and parent.find(name).kind != FILE:
                return parent.under(name)
    return None


def _children(folder: Tree, place: str) -> _Entries:
    items = folder.find("").children()
    return {n: _Entry(item, f"{place}/{n}", n) for n, item in items.items() if n != "__MACOSX"}


def _tree(label: str, entries: _Entries) -> Tree:
    """A tree of their own, as a file's neighbours, which it could import, may be others' work."""
    return Tree.of(label, {name: entry.item for name, entry in entries.items()})


def _nameless(name: str, kata: Kata) -> SubmissionError:
    advice = f"Put the kata's name in it, as in {kata.name}{PurePosixPath(name).suffix}."
    return SubmissionError(f"The name {name} does not say which kata it is. {advice}")
