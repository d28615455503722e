"""Programs that talk: their output without its prompts, and the phrases that it must hold."""

import itertools
import re
from collections.abc import Sequence

from grader.judge.compare import first_difference
from grader.load.kata.cases import Expected, as_text
from grader.load.kata.kata import Comparison
from grader.run.sandbox.box import Run


def turns(run: Run) -> list[bytes]:
    """What was printed before each read, and then after the last."""
    edges = [0, *run.reads, len(run.stdout)]
    return [run.stdout[start:end] for start, end in itertools.pairwise(edges)]


def conversation(run: Run, typed: bytes) -> bytes:
    """As it would look in a terminal."""
    lines = typed.splitlines(keepends=True)[: len(run.reads)]
    return b"".join(itertools.chain(*itertools.zip_longest(turns(run), lines, fillvalue=b"")))


def first_prompt(run: Run) -> str:
    """The first line that plainly asks for what is read next."""
    lines = (turn.splitlines(keepends=True)[-1] for turn in turns(run)[:-1] if turn)
    return as_text(next(filter(_asks, lines), b""))


def without_prompts(said: Sequence[bytes], expected: bytes, how: Comparison) -> bytes:
    """Text is a prompt only if a read follows it directly, so each turn may end with one.

    A prompt may happen to look like an expected line. The last turn is compared whole, so its
    length says how many expected lines the earlier turns must supply.
    """
    *before, last = said
    wanted = _units(expected.rstrip(), how)
    ending = _units(last.rstrip(), how)
    owed = max(len(wanted) - len(ending), 0)
    # With a wrong ending it has failed, and no expected line should seem to be missing as well.
    ends_well = all(_same_unit(*pair, how) for pair in zip(wanted[owed:], ending, strict=False))
    most = owed if ends_well else len(wanted)
    kept: list[bytes] = []
    passed_over: list[bytes] = []
    for turn in before:
        units = _units(turn, how)
        while units and len(kept) < most and _same_unit(wanted[len(kept)], units[0], how):
            kept.append(units.pop(0))
            passed_over = []
        passed_over += units[:-1] if units and _asks(units[-1]) else units
    if len(kept) < owed:  # It has failed. Whatever is not plainly a prompt shows why.
        kept += passed_over
    return b"".join(each if each[-1:].isspace() else each + b"\n" for each in kept) + last


def lacking(expected: Expected, said: Sequence[bytes], how: Comparison) -> str:
    """A sentence on what the output does not hold, if anything."""
    texts = [as_text(turn).replace("\r\n", "\n") for turn in said]
    output = "\n".join(texts)  # As on a screen, a prompt and what follows it are words apart.
    flags = re.IGNORECASE if how.ignore_case else 0
    start, previous = 0, ""
    for phrase in expected.contains:
        if not (found := re.compile(_whole(phrase), flags).search(output, start)):
            told = f"Your program should print “{phrase}”{previous}, and does not."
            if near := re.compile(_whole(phrase), re.IGNORECASE).search(output, start):
                told += f" It prints “{near[0]}”, and capital letters count."
            return told
        start, previous = found.end(), f" after “{phrase}”"
    if expected.matches and not re.search(expected.matches, "".join(texts), flags):
        return "What your program prints does not match the expected pattern."
    return ""


def _asks(line: bytes) -> bool:
    return not line.endswith(b"\n") or line.rstrip().endswith((b":", b"?", b">"))


def _units(text: bytes, how: Comparison) -> list[bytes]:
    return re.findall(rb"\S+\s*" if how.mode == "tokens" else rb"[^\n]*\n|[^\n]+", text)


def _same_unit(expected: bytes, actual: bytes, how: Comparison) -> bool:
    return not first_difference(expected.rstrip(b"\r\n"), actual.rstrip(b"\r\n"), how)


def _whole(phrase: str) -> str:
    """`23` is not found in `123`, `-23` or `23.5`."""
    pattern = r"\s+".join(map(re.escape, phrase.split()))
    if re.match(r"\d", phrase):
        pattern = rf"(?<!\d\.)(?:(?<!-)|(?<=\w-)){pattern}"
    if re.match(r"-?\w", phrase):
        pattern = rf"(?<!\w){pattern}"
    if re.search(r"\w$", phrase):
        pattern += r"(?!\w)"
    return pattern + (r"(?!\.\d)" if phrase[-1].isdigit() else "")
