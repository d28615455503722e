"""Where an output first differs from the expected one, in a way that counts."""

import codecs
import itertools
import math
import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence

from grader.load.kata.kata import Comparison
from grader.numerals import NUMBER_WORD
from grader.result import Difference
from grader.text import UTF_16_MARKS, decode

MOST_TRIES = 500_000  # Of pairs of lines that sorting has not brought together.
ROUNDING = 1 + 1e-9  # So that a difference of exactly the tolerance is within it.


def first_difference(expected: bytes, actual: bytes, how: Comparison) -> Difference | None:
    if expected == actual:
        return None
    expected, actual = (without_mark(text).replace(b"\r\n", b"\n") for text in (expected, actual))
    if how.trims:
        expected, actual = trimmed(expected), trimmed(actual)
    difference = _in_order(expected, actual, how)
    return _in_any_order(expected, actual, how) if difference and how.any_order else difference


def without_mark(text: bytes) -> bytes:
    """As UTF-8 with no byte order mark, if it starts with one."""
    if text.startswith(UTF_16_MARKS):
        return decode(text).encode()
    return text.removeprefix(codecs.BOM_UTF8)


def trimmed(text: bytes) -> bytes:
    return b"\n".join(line.rstrip() for line in text.rstrip().split(b"\n"))


def _in_order(expected: bytes, actual: bytes, how: Comparison) -> Difference | None:
    if expected and not expected.endswith(b"\n"):  # `output: 5` cannot say whether the line ends.
        actual = actual.removesuffix(b"\n")
    for wanted, got in itertools.zip_longest(_words(expected, how), _words(actual, how)):
        if not (wanted and got and (wanted[0] == got[0] or _alike(wanted[0], got[0], how))):
            return Difference(*_spot(actual, got), *_spot(expected, wanted))
    return None


def _in_any_order(expected: bytes, actual: bytes, how: Comparison) -> Difference | None:
    """The first line that is left over, beside the first that is missing."""
    wanted, got = (_numbered_lines(text, how) for text in (expected, actual))
    groups: dict[object, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, lines in enumerate((wanted, got)):
        numbered = ((*_split_numbers(line, how), place) for place, line in lines.items())
        for words, _, place in sorted(numbered):
            groups[words][side].append(place)

    def fits(mine: int, theirs: int) -> bool:
        return not _in_order(wanted[mine], got[theirs], how)

    missing, extra = set(wanted), set(got)
    for group in groups.values():
        pairs = _pair_off(*group, fits)
        missing -= pairs.keys()
        extra -= set(pairs.values())
    if not (missing or extra):
        return None
    mine, theirs = min(missing, default=0), min(extra, default=0)
    at = _in_order(wanted.get(mine, b""), got.get(theirs, b""), how) or Difference()
    here = (theirs, at.column, at.word) if extra else _spot(actual, None)
    there = (mine, at.expected_column, at.expected_word) if missing else _spot(expected, None)
    return Difference(*here, *there)


def _numbered_lines(text: bytes, how: Comparison) -> dict[int, bytes]:
    minds_blanks = how.match_spaces or how.mode == "exact"
    lines = enumerate(text.removesuffix(b"\n").split(b"\n") if text else (), 1)
    return {number: line for number, line in lines if minds_blanks or line.strip()}


def _split_numbers(line: bytes, how: Comparison) -> tuple[tuple[str, ...], list[float]]:
    """What equal lines must share, and the numbers in which a tolerance lets them differ."""
    words = [decode(word[0].lower() if how.ignore_case else word[0]) for word in _words(line, how)]
    words = [word.casefold() for word in words] if how.every_alphabet else words
    if not _has_tolerance(how):
        return tuple(words), []
    numbers = [float(word) for word in words if NUMBER_WORD.fullmatch(word)]
    return tuple("" if NUMBER_WORD.fullmatch(word) else word for word in words), numbers


def _pair_off(
    wanted: Sequence[int], got: Sequence[int], fits: Callable[[int, int], bool]
) -> dict[int, int]:
    """Pairs that fit, from two sorted lists.

    Most are paired by their place. Under a tolerance, near ties may sort either way, and those
    are paired by augmenting paths.
    """
    partner = {
        mine: theirs for mine, theirs in zip(wanted, got, strict=False) if fits(mine, theirs)
    }
    owner = {theirs: mine for mine, theirs in partner.items()}
    tries = MOST_TRIES
    for first in [mine for mine in wanted if mine not in partner]:
        came_from: dict[int, int] = {}
        queue = deque([first])
        free: int | None = None
        while queue and free is None and tries > 0:
            mine, tries = queue.popleft(), tries - len(got)
            for theirs in (each for each in got if each not in came_from and fits(mine, each)):
                came_from[theirs] = mine
                if theirs not in owner:
                    free = theirs
                    break
                queue.append(owner[theirs])
        while free is not None:
            mine = owner[free] = came_from[free]
            given_up = partner.get(mine)
            partner[mine], free = free, given_up
    return partner


def comparison_from(flags: Sequence[str]) -> Comparison:
    """What Kattis's default validator does when given these. Raises ValueError at a wrong one."""
    how, rest = Comparison("tokens", ignore_case=True), iter(flags)
    for flag in rest:
        if flag == "case_sensitive":
            how = how._replace(ignore_case=False)
        elif flag == "space_change_sensitive":
            how = how._replace(match_spaces=True)
        elif flag in ("float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"):
            if not NUMBER_WORD.fullmatch(number := next(rest, "")):
                raise ValueError(f"`{flag}` needs a number after it")
            how = how if "relative" in flag else how._replace(absolute=float(number))
            how = how if "absolute" in flag else how._replace(relative=float(number))
        else:
            raise ValueError(f"`{flag}` is not one that the default validator takes")
    return how


def _words(text: bytes, how: Comparison) -> Iterator[re.Match[bytes]]:
    """Lazily, so that a large output is not copied as millions of objects."""
    if how.match_spaces or how.mode == "exact":
        return re.finditer(rb"\S+|\s", text)
    return re.finditer(rb"\S+|\n" if how.mode == "lines" else rb"\S+", text.rstrip())


def _spot(text: bytes, word: re.Match[bytes] | None) -> tuple[int, int, str]:
    """A word's line, column and text. With no word, those of the end."""
    start = word.start() if word else len(text.rstrip(b"\n"))
    before = decode(text[text.rfind(b"\n", 0, start) + 1 : start])
    return text.count(b"\n", 0, start) + 1, len(before) + 1, decode(word[0][:200]) if word else ""


def _alike(expected: bytes, actual: bytes, how: Comparison) -> bool:
    if how.ignore_case and expected.lower() == actual.lower():
        return True
    if how.every_alphabet and decode(expected).casefold() == decode(actual).casefold():
        return True
    words = (expected, actual)
    if not (_has_tolerance(how) and all(NUMBER_WORD.fullmatch(decode(w)) for w in words)):
        return False
    return within_tolerance(float(expected), float(actual), how)


def _has_tolerance(how: Comparison) -> bool:
    return how.mode != "exact" and (how.absolute, how.relative) != (None, None)


def within_tolerance(wanted: float, got: float, how: Comparison) -> bool:
    allowed = max(how.absolute or 0, (how.relative or 0) * abs(wanted))
    return math.isfinite(wanted - got) and abs(wanted - got) <= allowed * ROUNDING
