"""What the grader and a language's host say to each other.

A host runs many trials in one process of the sandbox, in place of the program's own start. It
reads the file that KATA_BATCH names, and adds a reply for each trial to the one that KATA_REPLIES
names. A host that `stays` uses its standard streams instead. It prints KATA_END after each batch's
replies, and waits for another. A number is written in decimal, and followed by a space. Bytes and
lists have their length in front.

    batch    mode, inputs, trials
    input    whether it is typed, standard input, arguments, files, names of the files to collect
    file     name, content
    trial    its input's index, the most steps, words, switches
    switch   site, the edit's number
    reply    ending, steps taken, output, notes, reads, each collected file

The ending is an exit status, CRASH or LOOP. After LOOP, the output is the ids of the loops that
ran in the second half of the steps, each with its number of turns. `reads` are those of a `Run`.
A collected file is a list of its content, which is empty if there is no such file.
"""

import enum
import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.load.kata.cases import Input

CRASH, LOOP = 256, 257
NUMBER = re.compile(rb"(\d{1,15}) ")
Item = int | bytes | Sequence["Item"]


class Mode(enum.IntEnum):
    PLAIN = 0
    SUITE = 1  # There is one input, for a test framework. The host may take short cuts.
    DIRECT = 2  # There is one trial, which keeps the real streams and files.
    WHOLE_SUITE = 3  # As SUITE, but the short cuts have given wrong verdicts.


class Trial(NamedTuple):
    given: Input  # As the kind has made it for the wrapped program.
    steps: int
    words: tuple[int, ...]
    switches: tuple[tuple[int, int], ...]


class Result(NamedTuple):
    ending: int
    steps: int = 0
    output: bytes = b""
    notes: bytes = b""
    reads: tuple[int, ...] = ()
    files: tuple[bytes | None, ...] = ()


def encode(mode: Mode, trials: Sequence[Trial]) -> bytes:
    inputs = {id(trial.given): trial.given for trial in trials}
    indexes = {key: index for index, key in enumerate(inputs)}
    rows = [(indexes[id(t.given)], t.steps, [*t.words], [*t.switches]) for t in trials]
    return _encoded((int(mode), [*map(_fields, inputs.values())], rows))


def decode(replies: bytes, trials: Sequence[Trial]) -> Iterator[Result]:
    """As many as are whole. The program may have written anything there."""
    stream = io.BytesIO(replies)

    def number() -> int:
        if not (found := NUMBER.match(replies, stream.tell())):
            raise EOFError
        stream.seek(found.end())
        return int(found[1])

    def content() -> bytes:
        size = number()
        if len(data := stream.read(size)) < size:
            raise EOFError
        return data

    for trial in trials:
        try:
            start = number(), number(), content(), content()
            reads = tuple(number() for _ in range(number()))
            files = tuple(content() if number() else None for _ in trial.given.collect)
        except EOFError:
            return
        yield Result(*start, reads, files)


def _fields(given: Input) -> Item:
    files = [(name.encode(), data.read()) for name, data in given.files]
    args, collect = ([each.encode() for each in names] for names in (given.args, given.collect))
    return int(given.typed), given.stdin.read(), args, files, collect


def _encoded(item: Item) -> bytes:
    """A tuple is a record, so only a list has its length in front."""
    if isinstance(item, int):
        return b"%d " % item
    if isinstance(item, bytes):
        return b"%d %b" % (len(item), item)
    length = b"%d " % len(item) if isinstance(item, list) else b""
    return length + b"".join(map(_encoded, item))
