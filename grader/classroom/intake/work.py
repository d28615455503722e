"""Which part of a student's uploads answers a kata.

Only a kata that is being graded can claim a file by its name. Work that has the name of one of the
course's other katas is graded too if the student has nothing else, but is `doubtful`.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import PurePosixPath
from typing import NamedTuple

from grader.classroom.course import Course, fold
from grader.classroom.intake.archives import open_archive
from grader.classroom.intake.sources import References, has_source, is_archive, is_source, visible
from grader.classroom.sites.site import Upload
from grader.errors import SeveralPrograms, SubmissionError
from grader.files import FILE, FOLDER, Item, Tree
from grader.load.kata.kata import Kata
from grader.load.submission import Submission, read_submission
from grader.messages import _

SIGNS_OF_A_CLONE = {"katas", "submissions", "student_templates", "noxfile.py"}
COURSE_SCRIPTS = {"noxfile.py", "conftest.py", "setup.py", "autograder.py"}
MOST_WRAPPERS = 20  # Folders that hold only the next one.


class Work(NamedTuple):
    submission: Submission | None  # None if nothing was handed in.
    notes: Sequence[str] = ()
    # Programs and archives that were passed over, each with a sentence on why.
    unread: Mapping[str, str] = {}
    doubtful: Mapping[str, str] = {}  # Likewise, for what was read but may be another kata's.
    time: datetime | None = None
    late: bool | None = None
    translated: Mapping[str, str] = {}  # Those sentences in the language of the feedback.

    def withdrawn(self) -> "Work":
        """As if its doubtful files had been passed over."""
        return Work(None, unread={**self.unread, **self.doubtful}, translated=self.translated)


class _Entry(NamedTuple):
    item: Item
    place: str  # In the download.
    label: str  # What may name a kata.

    @property
    def stem(self) -> str:
        return self.label if self.item.kind == FOLDER else PurePosixPath(self.label).stem


_Entries = dict[str, _Entry]


def load_work(tree: Tree, uploads: Sequence[Upload], kata: Kata, course: Course) -> Work:
    search = _Search(kata, course)
    try:
        return search.in_uploads(tree, uploads)
    except SubmissionError:
        if not search.doubtful:
            raise
        return Work(None, unread=search.unread | search.doubtful)


def work_in(tree: Tree, kata: Kata, course: Course) -> Submission | None:
    """In a folder that is all one student's."""
    return _Search(kata, course).in_folder(tree, "", alone=len(course.graded) == 1)


def folder_for(kata: Kata, home: Tree) -> Tree | None:
    """The one with the kata's name, at the top or in submissions/."""
    for parent in (home.under("submissions"), home) if "submissions" in home.names() else (home,):
        for name in parent.names():
            # A file of that name is a built program.
            if fold(name) == fold(kata.name) and parent.find(name).kind != FILE:
                return parent.under(name)
    return None


class _Search:
    """`alone`, in its methods, means that work which names no kata can only be for this one."""

    def __init__(self, kata: Kata, course: Course) -> None:
        self.kata, self.course = kata, course
        self.notes: list[str] = []
        self.unread: dict[str, str] = {}
        self.doubtful: dict[str, str] = {}
        self.depth, self.wrappers = 0, 0  # The archives and the folders that have been entered.

    def in_uploads(self, tree: Tree, uploads: Sequence[Upload]) -> Work:
        if not (uploads := self._for_this_kata(uploads)):
            return Work(None, unread=self.unread)
        has_folder = any(not (each.name or each.site) for each in uploads)
        if len({each.student for each in uploads}) > 1 or (has_folder and len(uploads) > 1):
            names = ", ".join(each.entry for each in uploads)
            raise SubmissionError(
                _("These belong to the same student: {names}. Keep only one.", names=names)
            )
        attempt, entries = self._last_attempt(tree, uploads)
        label = _("The submission") if attempt[0].name else tree.place(attempt[0].entry)
        submission = self._choose(label, entries, alone=len(self.course.graded) == 1)
        late = max((each.late for each in attempt if each.late is not None), default=None)
        work = Work(submission, self.notes, self.unread, self.doubtful, attempt[0].time, late)
        return work if submission else work.withdrawn()

    def in_folder(self, folder: Tree, place: str, alone: bool) -> Submission | None:
        return self._choose(folder.label, _children(folder, place), alone)

    def _for_this_kata(self, uploads: Sequence[Upload]) -> list[Upload]:
        """Of those that the instructor named, such as ann.zip and ann_knight.py."""
        for each in (each for each in uploads if not each.site):
            if self.course.is_rival(each.label, self.kata):
                self.unread[each.entry] = _named_for(each.label)
            elif is_archive(each.name) and any(not other.name for other in uploads):
                self.unread[each.entry] = _("A folder was handed in too.")
        left = [each for each in uploads if each.entry not in self.unread]
        others = [each for each in left if not each.site and self.course.is_other(each.label)]
        reasons = self.doubtful if others == left else self.unread
        reasons.update({each.entry: _named_for(each.label) for each in others})
        return [each for each in left if each.entry not in self.unread]

    def _last_attempt(self, tree: Tree, uploads: Sequence[Upload]) -> tuple[list[Upload], _Entries]:
        """The newest that may hold a program for the kata, or a file that the program needs."""
        attempts = defaultdict(list)
        for upload in sorted(uploads, key=lambda each: each.time or datetime.min):
            attempts[upload.time or (upload.entry if not upload.name else "")].append(upload)
        last: list[Upload] = []
        entries: _Entries = {}
        for attempt in attempts.values():
            new, site = self._entries(tree, attempt), attempt[0].site
            work = [name for name in new if self._may_be_work(name, new[name])]
            merges = bool(site and site.merges_attempts)
            is_needed = merges and any(map(self._references(entries, entries).__contains__, new))
            if work or is_needed or not last:
                is_update = merges and (entries.keys() & new.keys() or (is_needed and not work))
                last, entries = attempt, {**entries, **new} if is_update else new
        if len(attempts) > 1:
            self.notes.append(f"Of {len(attempts)} attempts, the last with a program is graded.")
        return last, entries

    def _entries(self, tree: Tree, attempt: Sequence[Upload]) -> _Entries:
        if not attempt[0].name:
            return _children(tree.under(attempt[0].entry), attempt[0].entry)
        items = {each.entry: tree.require(each.entry, FILE) for each in attempt}
        if site := attempt[0].site:
            used = References({each.name: items[each.entry] for each in attempt}, self.kata)
            attempt = site.original_names(attempt, used.__contains__, self.course)
        entries: _Entries = {}
        for each in sorted(attempt, key=lambda each: each.serial):
            if each.name in entries:
                self.notes.append(f"{entries[each.name].place} has a newer upload.")
            entries[each.name] = _Entry(items[each.entry], each.entry, each.label)
        return entries

    def _choose(self, label: str, entries: _Entries, alone: bool) -> Submission | None:
        kata, home = self.kata, _tree(label, entries)
        if folder := folder_for(kata, home):
            return read_submission(folder, kata)
        shown = visible(home)
        folders = [name for name in shown if home.find(name).kind == FOLDER]
        programs = [n for n in shown if self._is_program(n) and n not in COURSE_SCRIPTS]
        claims = {n: self.course.graded_in(entries[n].label) for n in (*folders, *programs)}
        is_clone = not SIGNS_OF_A_CLONE.isdisjoint(entries)
        is_mixed = is_clone or any(katas - {fold(kata.name)} for katas in claims.values())
        candidates = [entries[name] for name in programs or folders]
        if all(self.course.is_other(each.stem) for each in candidates):
            self.doubtful |= {each.place: _named_for(each.stem) for each in candidates}

        is_wrapped = len(folders) == 1 and not (programs or is_mixed)
        is_wrapped &= not any(fold(part.name) in map(fold, folders) for part in kata.parts)
        if is_wrapped and (self.depth or not alone) and self.wrappers < MOST_WRAPPERS:
            inner, self.wrappers = folders[0], self.wrappers + 1
            is_its = alone or bool(claims[inner])
            return self.in_folder(home.under(inner), entries[inner].place, is_its)

        named = [name for name in programs if fold(kata.name) in claims[name]]
        chosen = named + [name for name in programs if not claims[name]]
        likeliest, is_whole = named or chosen, alone and not is_mixed
        is_packed = likeliest and all(map(is_archive, likeliest))
        if is_packed and not (is_whole and has_source(home, kata)):
            return self._unpack(home, {n: entries[n] for n in likeliest}, alone or bool(named))
        if not (named or alone):
            if chosen and chosen == programs:
                raise _nameless(chosen[0], kata)
            chosen = []

        for name in filter(is_archive, chosen):
            self.unread[entries[name].place] = _("A program lies beside the archive.")
        if is_whole:  # Every file counts, in subfolders too.
            return self._read(label, entries, named)
        own = self._with_helpers(home, entries, chosen, is_clone)
        self._pass_over(entries, programs if chosen or is_clone else [*folders, *programs], own)
        return self._read(label, own, named) if chosen else None

    def _with_helpers(
        self, home: Tree, entries: _Entries, chosen: Sequence[str], is_clone: bool
    ) -> _Entries:
        """Also what they import, though it may have a kata's name, and the student's data."""
        own = dict.fromkeys(chosen)
        free = [name for name in visible(home) if name not in SIGNS_OF_A_CLONE | COURSE_SCRIPTS]
        while chosen:
            used = self._references(entries, chosen)
            chosen = [name for name in free if name not in own and name in used]
            own |= dict.fromkeys(chosen)
        for name in free if own else ():
            if home.find(name).kind == FILE:
                is_data = not self._is_program(name)
            else:
                is_folder = home.find(name).kind == FOLDER
                is_data = is_folder and not (is_clone or has_source(home.under(name), self.kata))
            if is_data:
                own[name] = None
        return {name: entries[name] for name in own}

    def _read(self, label: str, entries: _Entries, named: Sequence[str]) -> Submission:
        """Where one of several programs names this kata, those that name others give way."""
        try:
            return read_submission(_tree(label, entries), self.kata)
        except SeveralPrograms:
            used = self._references(entries, named)
            rest = {
                name: entry
                for name, entry in entries.items()
                if name in named or name in used or not self.course.others_in(entry.label)
            }
            if not named or len(rest) == len(entries):
                raise
        self._pass_over(entries, entries, rest)
        return read_submission(_tree(label, rest), self.kata)

    def _unpack(self, home: Tree, archives: _Entries, alone: bool) -> Submission | None:
        name, *others = archives
        item = home.require(name, FILE)
        if others:
            raise SubmissionError(
                _("{one} and {other} are both archives. Keep only one.", one=name, other=others[0])
            )
        with open_archive(name, item, self.depth) as tree:
            self.depth += 1
            return self.in_folder(tree, archives[name].place, alone)

    def _pass_over(self, entries: _Entries, names: Iterable[str], taken: _Entries) -> None:
        for name in (name for name in names if name not in taken):
            self.unread[entries[name].place] = _("Its name does not fit the kata.")

    def _references(self, entries: _Entries, names: Iterable[str]) -> References:
        return References({name: entries[name].item for name in names}, self.kata)

    def _may_be_work(self, name: str, entry: _Entry) -> bool:
        is_rivals = self.course.is_rival(entry.stem, self.kata)
        return (entry.item.kind == FOLDER or self._is_program(name)) and not is_rivals

    def _is_program(self, name: str) -> bool:
        return is_archive(name) or is_source(name, self.kata)


def _children(folder: Tree, place: str) -> _Entries:
    items = folder.find("").children()
    return {n: _Entry(item, f"{place}/{n}", n) for n, item in items.items() if n != "__MACOSX"}


def _tree(label: str, entries: _Entries) -> Tree:
    """A tree of their own, as a file's neighbours, which it could import, may be others' work."""
    return Tree.of(label, {name: entry.item for name, entry in entries.items()})


def _named_for(kata: str) -> str:
    return _("Its name says that it is for the kata {kata}.", kata=kata)


def _nameless(name: str, kata: Kata) -> SubmissionError:
    return SubmissionError(
        _(
            "The name {name} does not say which kata it is. "
            "Put the kata's name in it, as in {example}.",
            name=name,
            example=kata.name + PurePosixPath(name).suffix,
        )
    )
