"""Which kata and which program a student means, and the commands that lead on from there."""

import contextlib
import os
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.errors import SeveralPrograms, SubmissionError, UsageError
from grader.load.kata.lookup import find_kata
from grader.messages import _
from grader.places import short, workspace


class Work(NamedTuple):
    kata: Path
    typed_kata: str
    named: Path | None = None  # The submission, if the student named one.
    language: str | None = None

    @classmethod
    def on(cls, kata: Path) -> "Work":
        """The work in the usual place."""
        return cls(kata, kata.name)

    @property
    def folder(self) -> Path:
        return workspace() / "submissions" / self.kata.name

    @property
    def path(self) -> Path:
        return self.named or self.folder

    @property
    def source_folder(self) -> Path:
        """What a result's file names are relative to."""
        return self.path if self.path.is_dir() else self.path.parent

    @property
    def shown_folder(self) -> str:
        """What to put before those names, such as `submissions/life/`."""
        folder = short(self.source_folder)
        return "" if folder == "." else os.path.join(folder, "")

    @property
    def exists(self) -> bool:
        """Whether there is anything to grade. What was named is taken at its word."""
        return bool(self.named) or self.folder.is_file() or any(self.folder.glob("[!.]*"))

    def require(self) -> None:
        if self.named and not self.named.exists():
            message = _(
                "There is no file or folder at {path}. Check its name, or leave it out to use "
                "{folder}.",
                path=short(self.named),
                folder=short(self.folder),
            )
            raise SubmissionError(message)
        if not self.exists:
            message = _(
                "There is no submission in {folder}. To begin one: {command}",
                folder=short(self.folder),
                command=self.kata_command("start"),
            )
            raise SubmissionError(message)

    @contextlib.contextmanager
    def offering_each_program(self, command: str = "grade") -> Iterator[None]:
        """If the work turns out to be several programs, the error gives the command for each."""
        try:
            yield
        except SeveralPrograms as error:
            ways = [self._replace(named=self.path / name).command(command) for name in error.names]
            raise SubmissionError("\n  ".join([str(error), *ways])) from error

    def command(self, name: str, *options: str) -> str:
        """Another command on this same work."""
        words = [short(self.named)] if self.named else []
        words += ["--lang", self.language] if self.language else []
        return self.kata_command(name, *words, *options)

    def kata_command(self, name: str, *options: str) -> str:
        return command_line(name, self.typed_kata, *options)


def find_work(typed: str | None, named: Path | None = None, language: str | None = None) -> Work:
    """A place in submissions/<kata>/, such as the current folder, stands for that kata."""
    try:
        kata = find_kata(typed or ".")
    except UsageError:
        place = Path(typed or ".")
        if not (name := _kata_around(place)):
            if typed:
                raise
            message = _(
                "Which kata? Put its name last. To see them: {command}",
                command=command_line("list"),
            )
            raise UsageError(message) from None
        kata, typed = find_kata(name), name
        named = named or (place if place.is_file() else None)
    if named and not named.exists() and (inside := Work.on(kata).folder / named).exists():
        named = inside
    return Work(kata, typed or ".", named, language)


def command_line(name: str, *arguments: object) -> str:
    """A command as this user types them, through nox or not."""
    words = [str(argument) for argument in arguments]
    rest = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    if nox := os.environ.get("KATA_NOX"):
        return f"{nox} -s {name} -- {rest}".removesuffix(" -- ")
    kata = "python -m grader" if Path(sys.argv[0]).name == "__main__.py" else "kata"
    return f"{kata} {name} {rest}".strip()


def _kata_around(place: Path) -> str:
    home, place = workspace() / "submissions", place.resolve()
    if place.exists() and home in place.parents:
        first = home / place.relative_to(home).parts[0]
        return first.name if first.is_dir() else first.stem
    return ""
