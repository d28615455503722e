"""A mutant is the student's program with some edits made."""

from collections.abc import Iterable
from typing import NamedTuple

LINES_A_FILE = 100_000  # A loop's id is its file's index times this, plus its line.


class Edit(NamedTuple):
    """The offsets are in the text of a `files.Source`. If they are equal, it inserts statements."""

    file: str
    start: int
    end: int
    new: str


class Mutant(NamedTuple):
    """With no edits, it is the program as written."""

    edits: tuple[int, ...] = ()  # Indexes into the edits that were built.
    words: tuple[int, ...] = ()  # At most 64 integers of 32 bits, which the edits' code may read.


def spliced(text: str, parts: Iterable[tuple[int, int, str]]) -> str:
    """The text with each span replaced. They must not overlap."""
    for start, end, new in sorted(parts, reverse=True):
        text = text[:start] + new + text[end:]
    return text
