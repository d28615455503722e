"""What the grader and a harness say to each other.

The request is the first line of standard input: its length in ten digits, and then these words.

    MARK     random, so that nothing that a student prints is taken for an answer
    MODE     `plain`, `guarded` or `anyway`, as top_level.py explains
    SKIPPED  the pieces of top-level code to leave out, with commas between
    ASKED    the kata's functions and classes, with `;` between them and `,` between spellings
    CALL...  the call as steps.py writes it or, for Python, its text in hexadecimal

The harness prints these, with the mark after each: what loading printed, what the call printed, the
value, a problem, flags, and any exception. That is its classes, its own first, and then its message
on a further line. While it loads, a piece of top-level code prints the mark less its first
character, the piece's id and `;` as it begins, and the same with no id as it ends.
"""

import os
import re
from collections.abc import Collection
from typing import Literal, NamedTuple

from grader.load.kata.cases import Data, Input
from grader.text import decode

MARK = f"<{os.urandom(12).hex()}>"
PIECE = re.compile(rf"(?<!<){re.escape(MARK[1:])}([\w.]*);")
LONGEST_MESSAGE = 1000
Mode = Literal["plain", "guarded", "anyway"]


class Thrown(NamedTuple):
    classes: tuple[str, ...]
    message: str
    deliberate: bool  # Whether the student's code, and not the runtime, seems to have thrown it.
    early: bool  # Whether it came before the call's last expression.


class Response(NamedTuple):
    """A harness that ends too soon gives only the first fields."""

    printed_on_loading: str
    loaded: bool = False
    printed: str = ""
    finished: bool = False
    value: str = ""
    problem: str = ""  # `missing`, `arguments`, `library`, `exit`, `depth` or `digits`.
    function: str = ""  # The one that the problem is with.
    changed: bool = False
    exception: Thrown | None = None


def request(
    given: Input, call: str, asked: str, mode: Mode = "plain", skipped: Collection[str] = ()
) -> Input:
    line = f" {MARK} {mode} {','.join(skipped) or '-'} {asked or '-'} {call}\n".encode()
    return given._replace(stdin=Data.of(b"%010d%b%b" % (len(line), line, given.stdin.read())))


def read_response(output: bytes) -> Response:
    fields = PIECE.sub("", decode(output)).split(MARK)
    if len(fields) < 7:
        return Response(fields[0], len(fields) > 1, "".join(fields[1:2]))
    loading, printed, value, trouble, flags, thrown = fields[:6]
    problem, _, function = trouble.partition(" ")
    classes, _, message = thrown.partition("\n")
    exception = Thrown(
        tuple(classes.split()), message[:LONGEST_MESSAGE], "deliberate" in flags, "early" in flags
    )
    found = value, problem, function, "changed" in flags
    return Response(loading, True, printed, True, *found, exception if exception.classes else None)


def has_loaded(output: bytes) -> bool:
    return MARK.encode() in output


def unfinished_piece(output: bytes) -> str:
    """The innermost that had begun and not ended, or else the last. Empty if none had begun."""
    running: list[str] = []
    last = ""
    for piece in PIECE.findall(decode(output)):
        if piece:
            running.append(last := piece)
        elif running:
            running.pop()
    return running[-1] if running else last
