"""The parts of which a hint is made. Their texts are whole and unescaped, for any renderer."""

from typing import NamedTuple

from grader.report.example import Example, Text


class Paragraph(NamedTuple):
    text: str


class Quotation(NamedTuple):
    """The instructor's words."""

    text: str


class Code(NamedTuple):
    """Code to copy, or what a compiler printed."""

    text: str


class Command(NamedTuple):
    purpose: str
    command: str  # As the student types it.
    name: str  # What it does, such as `show`, for a renderer that has a button for it.


class Listing(NamedTuple):
    """Some lines of the student's program, with their numbers."""

    file: str
    lines: list[tuple[int, str]]
    marked: int | None = None


class Texts(NamedTuple):
    """Short texts to compare."""

    texts: list[Text]


Block = Paragraph | Quotation | Code | Command | Listing | Texts | Example


class Step(NamedTuple):
    title: str
    sections: list[list[Block]]  # A renderer sets these apart. Some may be empty.
