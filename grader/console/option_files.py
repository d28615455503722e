"""@FILE on a command line. argparse's own reading of it uses the system's code page."""

import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path

from grader.errors import UsageError
from grader.text import decode


def expand_option_files(words: Iterable[str], inside: tuple[Path, ...] = ()) -> Iterator[str]:
    """With the options of each @FILE in its place."""
    for word in words:
        if not word.startswith("@"):
            yield word
            continue
        path = Path(word[1:])
        if path.resolve() in inside:
            raise UsageError(f"{word} stands inside itself. Take it out of that file.")
        try:
            lines = decode(path.read_bytes(), "strict").splitlines()
        except UnicodeError as error:
            raise UsageError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
        for line in lines:
            yield from expand_option_files(_words(line.strip()), (*inside, path.resolve()))


def _words(line: str) -> list[str]:
    """A line of a file of options. A backslash is part of a path there."""
    reader = shlex.shlex("" if line.startswith("#") else line, posix=True)
    reader.whitespace_split, reader.escape, reader.commenters = True, "", ""
    try:
        return list(reader)
    except ValueError as error:
        raise UsageError(f"A quotation mark is not closed in the options: {line}") from error
