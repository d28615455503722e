"""Telling a solution in the wrong place from an instructor's change to the course."""

import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

from grader.files import LINK, SUBMODULE
from grader.hosting.git import Change, Repository
from grader.load.kata.listing import STORED_HINTS
from grader.load.languages.table import Languages
from grader.load.submission import MAX_BYTES
from grader.messages import _
from grader.report import Refusal

COURSE_FOLDERS = ("grader", "reference", "tests", "docs", "benchmarks", "scripts", "integrations")
COURSE_FILES = ("noxfile.py", "conftest.py", "setup.py")
KATA_PROGRAMS = ("solution", "brute_force", "base", "model", "checker", "validator")


def find_misplaced(
    repository: Repository,
    changes: Sequence[Change],
    katas: Mapping[str, Path],
    languages: Languages,
) -> Iterator[Refusal]:
    endings = {ending for language in languages.by_id.values() for ending in language.work_endings}
    edits_a_kata = any(re.fullmatch(r"katas/.*\.ya?ml", change.path) for change in changes)

    def is_solution(change: Change, path: PurePosixPath) -> bool:
        top, is_source = path.parts[0], path.suffix.lower() in endings
        if top == "submissions":
            return is_source or change.kind in (LINK, SUBMODULE)
        if not is_source or change.kind == SUBMODULE:
            return False
        if top == "student_templates":
            return change.status == "M" and _is_filled_in(repository, change)
        if change.status != "A":
            return False
        if top == "katas":
            kata = katas.get(path.parent.name)
            if kata is None or edits_a_kata:
                return False
            return path.stem not in KATA_PROGRAMS or (kata / STORED_HINTS).exists()  # A handout.
        return not (top in (*COURSE_FOLDERS, *COURSE_FILES) or top.startswith("."))

    for change in changes:
        path = PurePosixPath(change.path)
        if change.status != "D" and path.parts and is_solution(change, path):
            reason = _("This looks like a solution, but it is not in a submission's folder.")
            yield Refusal(change.path, f"{reason}\n{_where_to(change, list(katas))}")


def _is_filled_in(repository: Repository, starter: Change) -> bool:
    if repository.size(starter.blob) > MAX_BYTES:
        return False
    before, after = repository.read(starter.old_blob), repository.read(starter.blob)
    return after.count(b"TODO") < before.count(b"TODO")


def _where_to(change: Change, katas: list[str]) -> str:
    words = re.split(r"[/.]", change.path.lower())
    guesses = [kata for kata in katas if kata.lower() in change.path.lower()]
    guesses += [kata for word in words for kata in difflib.get_close_matches(word, katas, 1, 0.75)]
    is_link, names = change.kind in (LINK, SUBMODULE), ", ".join(katas)
    if guesses or len(katas) == 1:
        kata = (guesses or katas)[0]
        if is_link:
            return _("Move the files themselves to submissions/{kata}/.", kata=kata)
        return _("Move it to submissions/{kata}/.", kata=kata)
    if is_link:
        return _(
            "Move the files themselves to submissions/<kata>/, where <kata> is one of: {names}.",
            names=names,
        )
    return _("Move it to submissions/<kata>/, where <kata> is one of: {names}.", names=names)
