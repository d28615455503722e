"""Which kata and which program a student's command is about."""

import argparse
import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.commands import shared
from grader.errors import SeveralPrograms, SubmissionError, UsageError
from grader.load.kata.lookup import find_kata
from grader.places import short, workspace


class Work(NamedTuple):
    kata: Path
    typed_kata: str
    named: Path | None = None  # The submission, if the student named one.
    language: str | None = None

    @property
    def folder(self) -> Path:
        return shared.submission_folder(self.kata)

    @property
    def path(self) -> Path:
        return self.named or self.folder

    @property
    def exists(self) -> bool:
        """Whether there is anything to grade. What was named is taken at its word."""
        return bool(self.named) or shared.is_started(self.folder)

    def require(self) -> None:
        if self.named and not self.named.exists():
            raise SubmissionError(
                f"There is no file or folder at {short(self.named)}. "
                f"Check its name, or leave it out to use {short(self.folder)}."
            )
        if not self.exists:
            place, start = short(self.folder), shared.command_line("start", self.typed_kata)
            raise SubmissionError(f"There is no submission in {place}. To begin one: {start}")

    @contextlib.contextmanager
    def choosing(self, command: str = "grade") -> Iterator[None]:
        """If the work turns out to be several programs, gives the command for each."""
        try:
            yield
        except SeveralPrograms as error:
            ways = [self._replace(named=self.path / name).command(command) for name in error.names]
            raise SubmissionError("\n  ".join([str(error), *ways])) from error

    def command(self, name: str, *options: str) -> str:
        """Another command on this same work."""
        words = [self.typed_kata, *([short(self.named)] if self.named else [])]
        words += ["--lang", self.language] if self.language else []
        return shared.command_line(name, *words, *options)


def add_kata(parser: argparse.ArgumentParser) -> None:
    about = "a kata's folder or name, such as attacks (default: the one whose folder you are in)"
    parser.add_argument("kata", metavar="KATA", nargs="?", help=about)


def add_work(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)
    about = "a file or a folder (default: submissions/KATA)"
    parser.add_argument("submission", metavar="SUBMISSION", nargs="?", type=Path, help=about)
    shared.add_language(parser)


def find_work(typed: str | None, named: Path | None = None, language: str | None = None) -> Work:
    """A place in submissions/<kata>/, such as the current folder, stands for that kata."""
    try:
        kata = find_kata(typed or ".")
    except UsageError:
        place = Path(typed or ".")
        if not (name := _kata_around(place)):
            if typed:
                raise
            katas = shared.command_line("list")
            raise UsageError(f"Which kata? Put its name last. To see them: {katas}") from None
        kata, typed = find_kata(name), name
        named = named or (place if place.is_file() else None)
    if named and not named.exists() and (inside := shared.submission_folder(kata) / named).exists():
        named = inside
    return Work(kata, typed or ".", named, language)


def _kata_around(place: Path) -> str:
    home, place = workspace() / "submissions", place.resolve()
    if place.exists() and home in place.parents:
        first = home / place.relative_to(home).parts[0]
        return first.name if first.is_dir() else first.stem
    return ""
