"""A student's files, read and saved for an editor. A text that would be lost is kept aside."""

import os
import shutil
import threading
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.errors import UsageError
from grader.files import Tree
from grader.load.kata.kata import Kata, root_of
from grader.load.languages.table import Languages, load_languages
from grader.load.submission import MAX_FILES
from grader.load.submission.sources import SourceReader
from grader.load.submission.tool_files import own_files
from grader.messages import _
from grader.places import appearing, short, workspace, write_atomically
from grader.practice.starting import EARLIER_WORK, new_place_aside
from grader.practice.work import Work
from grader.text import decode

MOST_BYTES = 1 << 20
NOT_IN_A_NAME = set('\\:*?"<>|')  # Windows refuses these, or reads them as a drive or a folder.
_saving = threading.Lock()


class Saved(NamedTuple):
    is_written: bool
    kept_in: str = ""  # If there were two versions: where the one that gave way is now.
    kept_text: str | None = None


class Files:
    """Those in the work's folder, by their names from there. No other file can be reached."""

    def __init__(self, work: Work) -> None:
        self.folder = work.folder
        self.languages: Languages = load_languages(root_of(work.kata), workspace())

    def names(self) -> list[str]:
        if not self.folder.is_dir():
            return []
        found = own_files(SourceReader(Tree.on_disk(self.folder)), self.languages, MAX_FILES)
        return [name for name in found if self._is_own(name) and (self.folder / name).is_file()]

    def stamp(self) -> str:
        """Changes whenever a file does."""
        found = {name: (self.folder / name).stat() for name in self.names()}
        return cache.digest([(n, s.st_mtime_ns, s.st_size, s.st_ino) for n, s in found.items()])

    def text(self, name: str) -> str | None:
        """None if it is too large to edit, or is not text that would survive being saved."""
        with self._path(name).open("rb") as file:
            return as_text(file.read(MOST_BYTES + 1))

    def save(self, name: str, text: str, seen: Collection[str], gives_way: bool = False) -> Saved:
        """`seen` are the texts that the editor knows the file to have had.

        Any other text there is somebody else's change. It is kept aside, unless this text
        `gives_way` and is kept aside itself.
        """
        path, content = self._path(name), text.encode(errors="replace")
        if len(content) > MOST_BYTES:
            raise UsageError(_("{file} is larger than the limit of 1 MB.", file=name))
        with _saving:
            exists = path.exists()
            old = path.read_bytes() if exists else b""
            present = as_text(old)
            if exists and present == text:
                return Saved(False)
            is_known = exists and present is not None and present in seen
            if gives_way and not is_known:
                return Saved(False, self._keep(name, content), text)
            kept_in = self._keep(name, old) if old and not is_known else ""
            ending = b"\r\n" if "\r\n" in decode(old) else b"\n"
            with appearing(path) as partial:
                partial.write_bytes(content.replace(b"\n", ending))
                if exists:
                    shutil.copymode(path, partial)
            return Saved(True, kept_in, present if kept_in else None)

    def create(self, name: str) -> None:
        """An empty file, unless there is one of that name."""
        path = self._path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("ab").close()

    def put_aside(self, name: str) -> str:
        """Returns where it is now."""
        with _saving:
            kept_in = self._keep(name, self._path(name).read_bytes())
            (self.folder / name).unlink()
        return kept_in

    def _keep(self, name: str, content: bytes) -> str:
        """Two tabs may each ask for the same text to be kept, and one copy will do."""
        for path in (place / name for place in (self.folder / EARLIER_WORK).glob("*")):
            if self._is_inside(path) and path.is_file() and path.read_bytes() == content:
                return short(path)
        write_atomically(path := new_place_aside(self.folder) / name, content)
        return short(path)

    def _path(self, name: str) -> Path:
        if not self._is_own(name):
            message = _("`{name}` cannot be the name of a file in your work.", name=name)
            raise UsageError(message)
        return Path(os.path.realpath(self.folder / name))

    def _is_own(self, name: str) -> bool:
        parts = name.split("/")
        is_plain = name.isprintable() and NOT_IN_A_NAME.isdisjoint(name)
        if not is_plain or any(part[:1] in ("", ".") or part != part.strip() for part in parts):
            return False
        return self._is_inside(self.folder / name) and not any(map(self.languages.ignores, parts))

    def _is_inside(self, path: Path) -> bool:
        return self.folder.resolve() in Path(os.path.realpath(path)).parents


def as_text(content: bytes) -> str | None:
    try:
        text = decode(content, "strict")
    except UnicodeDecodeError:
        return None
    if len(content) > MOST_BYTES or "\0" in text:
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def supplied_names(kata: Kata) -> list[str]:
    """The files for which grading uses the kata's own copy, whatever the student's says."""
    places = [("", each) for each in kata.programs] + [(f"{p.name}/", p) for p in kata.parts]
    return [
        folder + name
        for folder, part in places
        for name in part.project.supplied
        if not any(each.project.submits(name) for each in ((part,) if folder else kata.programs))
    ]
