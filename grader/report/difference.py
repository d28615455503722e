"""Pointing at the place where an output goes wrong, down to the character."""

import re
import unicodedata
from typing import NamedTuple

from grader.report.escaping import printable
from grader.report.layout import lines_of
from grader.report.wording import NOTHING
from grader.result import Counterexample, Difference, Verdict

LABEL = len("Your output: ")
BEFORE = 20  # How much of a long line is shown before the difference.
QUOTED = 20  # A longer word is not quoted whole.
NAMES = {" ": "a space", "\t": "a tab", "\r": "a carriage return", "\0": "a NUL byte"}
NUMBER = re.compile(r"[-+]?[\d.]*\d([eE][-+]?\d+)?")
ONE_WORD = re.compile(r"[!-~]{1,12}\r?\n?")
WORD = re.compile(r"\S+|\s?", re.ASCII)  # Other kinds of space are part of a word to the judge.


class Pointer(NamedTuple):
    line: int  # Of the program's output, from 1.
    sentence: str
    expected: str  # The two lines, printable, and cut down to the part that differs.
    actual: str
    indent: int  # How far along `actual` the difference is.
    is_obvious: bool  # Each output is one short, plain word, so there is nothing to point at.

    def lines(self, label: str) -> list[str]:
        caret = [] if self.is_obvious else [" " * (LABEL + self.indent) + "^"]
        return labelled(self.expected, self.actual, label) + caret


def labelled(expected: str, actual: str, label: str) -> list[str]:
    return [f"Expected:    {expected or NOTHING}", f"{label + ':':<{LABEL}}{actual or NOTHING}"]


def point_at(example: Counterexample, width: int) -> Pointer | None:
    """None unless the judge objected to a certain word, which a checker does not."""
    at = example.difference
    is_compared = example.kind == "text" or not (example.kind or example.error)
    if example.verdict != Verdict.WRONG_ANSWER or not is_compared:
        return None
    if not (at and (at.word or at.expected_word) and example.actual):
        return None
    expected, start, wanted = _find(
        example.expected, at.expected_line, at.expected_column, at.expected_word
    )
    actual, column, got = _find(example.actual, at.line, at.column, at.word)
    same = _shared_start(wanted, got)
    shown, indent = _window(actual, column + same, width)
    has_ended = {wanted, got} & {"", "\n"}
    sentence = (
        _on_an_end(example, at, wanted, got) if has_ended else _on_a_word(at, wanted, got, same)
    )
    right = _window(expected, start + same, width)[0]
    is_obvious = all(ONE_WORD.fullmatch(text) for text in (example.expected, example.actual))
    return Pointer(at.line, sentence, right, shown, indent, is_obvious and not same)


def columns(text: str) -> int:
    """The width of printable text on a terminal."""
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(map(bool, map(unicodedata.combining, text)))


def _find(text: str, number: int, column: int, word: str) -> tuple[str, int, str]:
    """The line, the word's place in it, and the whole word, which a Difference may have cut."""
    line = "".join(lines_of(text)[number - 1 : number])
    if not word or word == "\n":
        return line, min(column - 1, len(line)), word
    whole = WORD.match(line, column - 1)
    if whole and whole[0].startswith(word[:QUOTED]):
        return line, column - 1, whole[0]
    return f"...{word}", 3, word  # It lies past the part of the output that was kept.


def _shared_start(wanted: str, got: str) -> int:
    """A number is wrong as a whole. Capitals are blamed last, as the kata may ignore them."""
    if all(NUMBER.fullmatch(word) and len(word) <= QUOTED for word in (wanted, got)):
        return 0
    if wanted.lower() != got.lower() and (wanted + got).isascii():
        wanted, got = wanted.lower(), got.lower()
    pairs = enumerate(zip(wanted, got, strict=False))
    return next((n for n, (one, other) in pairs if one != other), min(len(wanted), len(got)))


def _window(line: str, place: int, width: int) -> tuple[str, int]:
    """The part of a line round one place, and how far in that place is."""
    before, after = (
        printable(part).replace("\t", "\\t")
        for part in (line[max(0, place - width) : place], line[place : place + width + 1])
    )
    if columns(before + after) > width and len(before) > BEFORE + 3:
        before = "..." + before[-BEFORE:]
    if len(before + after) > width:
        after = after[: width - len(before) - 3] + "..."
    return before + after, columns(before)


def _on_an_end(example: Counterexample, at: Difference, wanted: str, got: str) -> str:
    """The sentence for when a line or an output ends too soon or too late."""
    if not got and not example.actual.strip():
        return "Your output has only spaces or empty lines."
    if not got and wanted == "\n" and len(lines_of(example.expected)) == at.expected_line:
        return f"Line {at.line} lacks the line break at its end."
    if not got and wanted == "\n":
        return f"Your output stops after line {at.line}, but more is expected."
    if not wanted and got == "\n":
        return f"Your output should stop after line {at.line}, but it goes on."
    if not got:
        return f"Your output stops on line {at.line}, where {_named(wanted)} should come next."
    if got == "\n":
        what = "is empty," if at.column == 1 else "ends"
        return f"Line {at.line} {what} where {_named(wanted)} should come next."
    if wanted == "\n" and at.expected_column == 1:
        return f"An empty line is expected before line {at.line}."
    line = "".join(lines_of(example.actual)[at.line - 1 : at.line])
    right, extra = line[: at.column - 1].strip(), line[at.column - 1 :]
    if not right:
        return f"Your output should stop before line {at.line}, but it goes on."
    end = right if len(right) <= QUOTED else f"...{right[3 - QUOTED :]}"
    rest = _named(extra if extra.strip() and got.strip() else got)
    return f"Line {at.line} should end after “{printable(end)}”, but it goes on with {rest}."


def _on_a_word(at: Difference, wanted: str, got: str, same: int) -> str:
    place = f"Line {at.line}, character {at.column + same}"
    one, other = wanted[same : same + 1], got[same : same + 1]
    is_plain = all(character.isascii() and character.isprintable() for character in one + other)
    is_drawing = not any(map(str.isalnum, wanted))
    if is_plain and not is_drawing and max(len(wanted), len(got)) <= QUOTED:
        return f"Line {at.line} has {_named(got)} where {_named(wanted)} is expected."
    if not one:
        return f"{place}: {_named(other)} should not be there."
    if not other:
        return f"{place}: {_named(one)} is missing."
    return f"{place}: {_named(other)} should be {_named(one)}."


def _named(word: str) -> str:
    """A character that cannot be seen, or that looks like another, is given its name."""
    if word in NAMES:
        return NAMES[word]
    quoted = f"“{printable(word[:QUOTED])}{'...' if len(word) > QUOTED else ''}”"
    name = unicodedata.name(word, "") if len(word) == 1 and not word.isascii() else ""
    return f"{quoted} ({name.lower()})" if name else quoted
