"""Pointing at the place where an output goes wrong, down to the character."""

import re
import unicodedata
from typing import NamedTuple

from grader.messages import N_, _
from grader.numerals import NUMBER_WORD
from grader.report.escaping import printable
from grader.report.layout import ELLIPSIS, lines_of
from grader.result import Counterexample, Difference

QUOTED = 20  # A longer word is not quoted whole.
NAMES = {
    " ": N_("a space"),
    "\t": N_("a tab"),
    "\r": N_("a carriage return"),
    "\0": N_("a NUL byte"),
}
ONE_WORD = re.compile(r"[!-~]{1,12}\r?\n?")
WORD = re.compile(r"\S+|\s?", re.ASCII)  # Other kinds of space are part of a word to the judge.


class Position(NamedTuple):
    line: int  # From 1.
    text: str  # That whole line.
    offset: int  # Of the first character that differs, from 0.


class Pointer(NamedTuple):
    sentence: str
    expected: Position
    actual: Position
    is_obvious: bool  # Each output is one short, plain word, so there is nothing to point at.


def point_at(example: Counterexample) -> Pointer | None:
    """None unless the judge objected to a certain word."""
    at = example.difference
    if not (at and (at.word or at.expected_word) and example.actual):
        return None
    expected, start, wanted = _find(
        example.expected, at.expected_line, at.expected_column, at.expected_word
    )
    actual, column, got = _find(example.actual, at.line, at.column, at.word)
    same = _shared_start(wanted, got)
    has_ended = {wanted, got} & {"", "\n"}
    is_short = all(ONE_WORD.fullmatch(text) for text in (example.expected, example.actual))
    return Pointer(
        _on_an_end(example, at, wanted, got) if has_ended else _on_a_word(at, wanted, got, same),
        Position(at.expected_line, expected, start + same),
        Position(at.line, actual, column + same),
        is_obvious=is_short and not same,
    )


def _find(text: str, number: int, column: int, word: str) -> tuple[str, int, str]:
    """The line, the word's place in it, and the whole word, which a Difference may have cut."""
    line = "".join(lines_of(text)[number - 1 : number])
    if not word or word == "\n":
        return line, min(column - 1, len(line)), word
    whole = WORD.match(line, column - 1)
    if whole and whole[0].startswith(word[:QUOTED]):
        return line, column - 1, whole[0]
    return ELLIPSIS + word, len(ELLIPSIS), word  # It lies past the part that was kept.


def _shared_start(wanted: str, got: str) -> int:
    """A number is wrong as a whole. Capitals are blamed last, as the kata may ignore them."""
    if all(NUMBER_WORD.fullmatch(word) and len(word) <= QUOTED for word in (wanted, got)):
        return 0
    if wanted.lower() != got.lower() and (wanted + got).isascii():
        wanted, got = wanted.lower(), got.lower()
    pairs = enumerate(zip(wanted, got, strict=False))
    return next((n for n, (one, other) in pairs if one != other), min(len(wanted), len(got)))


def _on_an_end(example: Counterexample, at: Difference, wanted: str, got: str) -> str:
    """The sentence for when a line or an output ends too soon or too late."""
    line, word = at.line, _named(wanted)
    if not got and not example.actual.strip():
        return _("Your output has only spaces or empty lines.")
    if not got and wanted == "\n" and len(lines_of(example.expected)) == at.expected_line:
        return _("Line {line} lacks the line break at its end.", line=line)
    if not got and wanted == "\n":
        return _("Your output stops after line {line}, but more is expected.", line=line)
    if not wanted and got == "\n":
        return _("Your output should stop after line {line}, but it goes on.", line=line)
    if not got:
        return _(
            "Your output stops on line {line}, where {word} should come next.", line=line, word=word
        )
    if got == "\n" and at.column == 1:
        return _("Line {line} is empty, where {word} should come next.", line=line, word=word)
    if got == "\n":
        return _("Line {line} ends where {word} should come next.", line=line, word=word)
    if wanted == "\n" and at.expected_column == 1:
        if not _lacks_empty_line(example, at):
            return _(
                "Line {line} has {text}, where the expected line is empty.",
                line=line,
                text=_named(got),
            )
        return _("An empty line is expected before line {line}.", line=line)
    text = "".join(lines_of(example.actual)[line - 1 : line])
    right, extra = text[: at.column - 1].strip(), text[at.column - 1 :]
    if not right:
        return _("Your output should stop before line {line}, but it goes on.", line=line)
    end = right if len(right) <= QUOTED else ELLIPSIS + right[len(ELLIPSIS) - QUOTED :]
    return _(
        "Line {line} should end after “{end}”, but it goes on with {rest}.",
        line=line,
        end=printable(end),
        rest=_named(extra if extra.strip() and got.strip() else got),
    )


def _lacks_empty_line(example: Counterexample, at: Difference) -> bool:
    """As opposed to having a line too many, or text on a line that should have none."""
    wanted = [line.split() for line in lines_of(example.expected)[at.expected_line - 1 :]]
    got = [line.split() for line in lines_of(example.actual)[at.line - 1 :]]
    return got[:1] == [next(filter(None, wanted), [])]


def _on_a_word(at: Difference, wanted: str, got: str, same: int) -> str:
    line, column = at.line, at.column + same
    right, wrong = wanted[same : same + 1], got[same : same + 1]
    is_plain = all(character.isascii() and character.isprintable() for character in right + wrong)
    is_drawing = not any(map(str.isalnum, wanted))
    if is_plain and not is_drawing and max(len(wanted), len(got)) <= QUOTED:
        return _(
            "Line {line} has {actual} where {expected} is expected.",
            line=line,
            actual=_named(got),
            expected=_named(wanted),
        )
    if not right:
        return _(
            "Line {line}, character {column}: {actual} should not be there.",
            line=line,
            column=column,
            actual=_named(wrong),
        )
    if not wrong:
        return _(
            "Line {line}, character {column}: {expected} is missing.",
            line=line,
            column=column,
            expected=_named(right),
        )
    return _(
        "Line {line}, character {column}: {actual} should be {expected}.",
        line=line,
        column=column,
        actual=_named(wrong),
        expected=_named(right),
    )


def _named(word: str) -> str:
    """A character that cannot be seen, or that looks like another, is given its name."""
    if word in NAMES:
        return _(NAMES[word])
    quoted = f"“{printable(word[:QUOTED])}{ELLIPSIS if len(word) > QUOTED else ''}”"
    name = unicodedata.name(word, "") if len(word) == 1 and not word.isascii() else ""
    return f"{quoted} ({name.lower()})" if name else quoted
