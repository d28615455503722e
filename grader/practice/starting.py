"""Beginning a kata: its statement, and a starter that never goes over a student's file."""

import contextlib
import itertools
import os
from pathlib import Path
from typing import NamedTuple

from grader import messages
from grader.errors import GraderError, UsageError
from grader.files import Tree
from grader.judge.kind import Kind
from grader.kinds import load_kata, read_settings
from grader.load.kata.kata import Kata
from grader.load.kata.translation import STAMP
from grader.load.languages.table import Language
from grader.load.starters import starter_files
from grader.load.submission import LANGUAGE_FILE, recorded_language
from grader.load.submission.supplied import is_replaced
from grader.load.yaml.tree import read_text
from grader.messages import _
from grader.places import short, write_atomically
from grader.practice.parts import start_parts
from grader.practice.work import Work

STATEMENT = "README.md"
EARLIER_WORK = ".old"  # Nothing in a folder whose name starts with a dot is graded.


class Started(NamedTuple):
    language: Language
    files: list[Path]  # The ones to edit.
    is_new: bool  # Whether they were just written.
    earlier_work: Path | None  # Where it was moved to.


def statement_in(folder: Path) -> Path:
    return messages.current().version_of(folder / STATEMENT)


def statement(work: Work) -> str:
    """As Markdown, with functions named as the student's language names them."""
    if not (file := statement_in(work.kata)).is_file():
        message = _("There is no statement at {path}. Ask your instructor.", path=short(file))
        raise UsageError(message)
    parts = read_settings(work.kata, []).get("includes", ())
    files = [file, *filter(Path.is_file, (statement_in(work.kata / name) for name in parts))]
    text = "\n\n".join(STAMP.sub("", read_text(each)) for each in files)
    with contextlib.suppress(GraderError):  # The statement of a faulty kata can still be read.
        kata = load_kata(work.kata)
        return in_own_words(text, kata, language_of(kata, work).id)
    return text


def in_own_words(markdown: str, kata: Kata, language: str) -> str:
    for part in (part for part in kata.programs if language in part.allowed):
        for kind in (kind for kind in part.kinds if issubclass(kind, Kind)):
            markdown = kind.statement_in_own_words(markdown, part, language)
    return markdown


def start(kata: Kata, work: Work, fresh: bool = False) -> Started:
    """`fresh` first moves the work so far aside."""
    if kata.parts:
        language = language_of(kata, work)
        earlier = _put_aside(work.folder) if fresh and any(work.folder.glob("[!.]*")) else None
        return Started(language, *start_parts(kata, work.folder, language.id), earlier)
    folder, language = work.folder, language_of(kata, work)
    starter = starter_files(kata, language.id) or {f"main{language.endings[0]}": b""}
    folder.mkdir(parents=True, exist_ok=True)
    earlier = _put_aside(folder) if fresh and any(folder.glob("[!.]*")) else None
    own = [file for file in _files(folder, kata) if file.suffix.lower() in language.work_endings]
    supplied = {n: text for n, text in kata.project.supplied.items() if not kata.project.submits(n)}
    for name, content in (supplied if own else supplied | starter).items():
        if not os.path.lexists(folder / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(content)
            if content.startswith(b"#!"):
                (folder / name).chmod(0o755)
    if work.language:
        write_atomically(folder / LANGUAGE_FILE, f"{language.id}\n".encode())
    return Started(language, own or [folder / name for name in starter], not own, earlier)


def language_of(kata: Kata, work: Work) -> Language:
    """The one asked for, else the one already in use, else the kata's first."""
    endings = {file.suffix.lower() for file in _files(work.folder, kata)}
    begun = [name for name in kata.allowed if endings & {*kata.languages.by_id[name].endings}]
    recorded = recorded_language(Tree.on_disk(work.folder), kata) if work.folder.is_dir() else []
    language = kata.languages.named(work.language or (recorded or begun or kata.allowed)[0])
    if language.id not in kata.allowed:
        allowed = ", ".join(kata.allowed)
        message = _("{kata} must be solved in one of: {allowed}.", kata=kata.name, allowed=allowed)
        raise UsageError(message)
    return language


def new_place_aside(folder: Path) -> Path:
    """An empty folder for earlier work."""
    if (top := folder / EARLIER_WORK).is_symlink():
        raise UsageError(_("{path} must be a folder, not a link.", path=short(top)))
    places = (top / str(number) for number in itertools.count(1))
    place = next(place for place in places if not os.path.lexists(place))
    place.mkdir(parents=True)
    return place


def _put_aside(folder: Path) -> Path:
    place = new_place_aside(folder)
    for path in list(folder.glob("[!.]*")):
        path.rename(place / path.name)
    return place


def _files(folder: Path, kata: Kata) -> list[Path]:
    """The student's own: those at the top, and those that the kata names."""
    project = kata.project
    inside = (file.relative_to(folder).as_posix() for file in folder.rglob("*"))
    files = {file.relative_to(folder).as_posix() for file in folder.glob("[!.]*")}
    if project.submit:
        files |= {name for name in inside if name[0] != "." and project.submits(name)}
    own = (folder / name for name in sorted(files) if not is_replaced(name, project))
    return list(filter(Path.is_file, own))
