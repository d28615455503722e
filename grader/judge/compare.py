"""Where an output first differs from the expected one, in a way that counts."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence

from grader.load.kata.cases import as_text
from grader.load.kata.kata import Comparison
from grader.result import Difference

NUMBER = re.compile(rb"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?")
ROUNDING = 1 + 1e-9  # So that a difference of exactly the tolerance is within it.


def first_difference(expected: bytes, actual: bytes, how: Comparison) -> Difference | None:
    if expected == actual:
        return None
    expected, actual = (text.replace(b"\r\n", b"\n") for text in (expected, actual))
    if expected and not expected.endswith(b"\n"):  # `output: 5` cannot say whether the line ends.
        actual = actual.removesuffix(b"\n")
    for wanted, got in itertools.zip_longest(_words(expected, how), _words(actual, how)):
        if not (wanted and got and (wanted[0] == got[0] or _alike(wanted[0], got[0], how))):
            return Difference(*_spot(actual, got), *_spot(expected, wanted))
    return None


def comparison_from(flags: Sequence[str]) -> Comparison:
    """What Kattis's default validator does when given these. Raises ValueError at a wrong one."""
    how, rest = Comparison("tokens", ignore_case=True), iter(flags)
    for flag in rest:
        if flag == "case_sensitive":
            how = how._replace(ignore_case=False)
        elif flag == "space_change_sensitive":
            how = how._replace(match_spaces=True)
        elif flag in ("float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"):
            if not NUMBER.fullmatch((number := next(rest, "")).encode()):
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
    before = as_text(text[text.rfind(b"\n", 0, start) + 1 : start])
    return text.count(b"\n", 0, start) + 1, len(before) + 1, as_text(word[0][:200]) if word else ""


def _alike(expected: bytes, actual: bytes, how: Comparison) -> bool:
    if how.ignore_case and expected.lower() == actual.lower():
        return True
    if how.every_alphabet and as_text(expected).casefold() == as_text(actual).casefold():
        return True
    if how.mode == "exact" or (how.absolute is None and how.relative is None):
        return False
    are_numbers = NUMBER.fullmatch(expected) and NUMBER.fullmatch(actual)
    return bool(are_numbers) and within_tolerance(float(expected), float(actual), how)


def within_tolerance(wanted: float, got: float, how: Comparison) -> bool:
    allowed = max(how.absolute or 0, (how.relative or 0) * abs(wanted))
    return math.isfinite(wanted - got) and abs(wanted - got) <= allowed * ROUNDING
