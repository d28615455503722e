"""Whose work each entry of the submissions folder is, and which part of it answers a kata."""

import os
import re
import unicodedata
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.errors import SubmissionError
from grader.files import FILE, FOLDER, Tree
from grader.load.kata import Kata, kata_folders
from grader.load.submission import Submission, read_submission
from grader.report.wording import printable

CANVAS = re.compile(r"(.*?)_((?i:late)_)?(\d+)_(\d+)_(.+)")
MOODLE = re.compile(r"(.+)_(\d+)_assignsubmission_file_?(.*)")
RESUBMITTED = re.compile(r"-\d+(?=\.\w+$)")
LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini")
SIGNS_OF_A_CLONE = {"katas", "submissions", "student_templates", "noxfile.py"}
COURSE_SCRIPTS = {"noxfile.py", "conftest.py", "setup.py", "autograder.py"}


class Upload(NamedTuple):
    """A file or a folder that a student handed in."""

    path: Path
    student: str = ""
    ids: tuple[str, ...] = ()  # What a roster may call this student.
    name: str = ""  # The file's name before a course site changed it.
    serial: int = 0  # Greater for a later upload.
    late: bool = False


class Work(NamedTuple):
    submission: Submission
    notes: tuple[str, ...] = ()


def kata_names(katas: Sequence[Kata]) -> set[str]:
    """Of these katas and the rest of the course's, whose work may lie in the same folders."""
    siblings = (path.name for kata in katas for path in kata.root.glob("katas/*"))
    return {*kata_folders(), *siblings, *(kata.name for kata in katas)}


def find_uploads(folder: Path, katas: Sequence[Kata], ours: Collection[Path]) -> list[Upload]:
    """An upload has no `student` if it is plainly nobody's work. `ours` are left out."""
    paths = (path for path in sorted(folder.iterdir()) if path not in ours)
    wanted = (path for path in paths if path.name[0] != "." and path.name not in LITTER)
    names = "|".join(map(re.escape, sorted(kata_names(katas), key=len, reverse=True)))
    return [_identify(path, names, katas[0]) for path in wanted]


def load_work(
    tree: Tree, uploads: Sequence[Upload], kata: Kata, alone: bool, rivals: set[str]
) -> Work | None:
    """None if nothing was handed in. `alone`: no other kata is graded. `rivals`: their names."""
    has_folder = any(tree.find(upload.path.name).kind == FOLDER for upload in uploads)
    if len({upload.student for upload in uploads}) > 1 or (has_folder and len(uploads) > 1):
        both = " and ".join(upload.path.name for upload in uploads)
        raise SubmissionError(f"{both} belong to the same student. Keep only one.")
    if not has_folder:
        return _from_files(tree, uploads, kata, alone, rivals)

    home = tree.under(uploads[0].path.name)
    names = home.names()
    for parent in (home.under("submissions"), home) if "submissions" in names else (home,):
        for name in parent.names():
            # A file of that name is a built program.
            if _fold(name) == _fold(kata.name) and parent.find(name).kind != FILE:
                return Work(read_submission(parent.under(name), kata))
    mixed = SIGNS_OF_A_CLONE.intersection(names) or any(_mentions(n, rivals) for n in names)
    if alone and not mixed:
        return Work(read_submission(home, kata))
    own = [name for name in names if _is_source(name, kata) and name not in COURSE_SCRIPTS]
    return _from_files(home, [Upload(Path(name), name=name) for name in own], kata, alone, rivals)


def _identify(path: Path, any_kata: str, kata: Kata) -> Upload:
    """`any_kata` is a pattern for the katas' names."""
    name = printable(unicodedata.normalize("NFC", path.name))
    if moodle := MOODLE.fullmatch(name):
        person, number, file = moodle.groups()
        return Upload(path, f"{person}_{number}", (f"Participant {number}", number, person), file)
    is_folder = os.path.isdir(path) or (path.is_symlink() and not path.suffix)
    if not is_folder and (canvas := CANVAS.fullmatch(name)):
        person, late, number, serial, file = canvas.groups()
        if not re.search(rf"(?i)({any_kata})\.\w+$", file):  # A kata may be called lab-1.
            file = RESUBMITTED.sub("", file)
        return Upload(path, f"{person}_{number}", (number,), file, int(serial), bool(late))
    stem = name if is_folder else name.removesuffix(".txt").rpartition(".")[0]
    bare = re.sub(rf"(?i)^({any_kata})[-_ ]+(?=.)|(?<=.)[-_ ]+({any_kata})$", "", stem)
    if is_folder:
        return Upload(path) if "_assignsubmission_" in name else Upload(path, name, (name, bare))
    is_work = _is_source(name.removesuffix(".txt"), kata)
    return Upload(path, bare, (bare,), name) if is_work else Upload(path)


def _from_files(
    tree: Tree, files: Sequence[Upload], kata: Kata, alone: bool, rivals: set[str]
) -> Work | None:
    named = [file for file in files if _mentions(file.name, [kata.name])]
    unnamed = [file for file in files if not _mentions(file.name, [kata.name, *rivals])]
    if not (named or alone) and unnamed and len(unnamed) == len(files):
        advice = f"Put the kata's name in it, as in {kata.name}{Path(unnamed[0].name).suffix}."
        raise SubmissionError(f"The name {unnamed[0].name} does not say which kata it is. {advice}")
    chosen = [*named, *unnamed] if named else files if alone else []
    if not chosen:
        return None
    newest = {file.name: file for file in sorted(chosen, key=lambda file: file.serial)}
    notes = ["Late."] if any(file.late for file in newest.values()) else []
    notes += [f"{f.path.name} has a newer upload." for f in chosen if newest[f.name] is not f]
    # A tree of their own, as a file's neighbours, which it could import, are other students' work.
    own = {name: tree.require(file.path.name, FILE) for name, file in newest.items()}
    return Work(read_submission(Tree.of("The submission", own), kata), tuple(notes))


def _mentions(name: str, katas: Collection[str]) -> bool:
    words = "|".join(re.escape(_fold(kata)) for kata in katas)
    return bool(katas and re.search(rf"(?<![^\W_])({words})(?![^\W_])", _fold(name)))


def _is_source(name: str, kata: Kata) -> bool:
    return Path(name).suffix.lower() in kata.languages.endings


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().replace("-", "_")
