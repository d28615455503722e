"""Whether an output is the same as the expected one."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence

from grader.load.kata import Comparison

NUMBER = re.compile(rb"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?")
ROUNDING = 1 + 1e-9  # So that a difference of exactly the tolerance is within it.


def same_output(expected: bytes, actual: bytes, how: Comparison) -> bool:
    if expected == actual:
        return True
    expected, actual = (text.replace(b"\r\n", b"\n") for text in (expected, actual))
    if how.ignore_case:
        expected, actual = expected.lower(), actual.lower()
    if expected and not expected.endswith(b"\n") and actual == expected + b"\n":
        return True  # `output: 5` cannot say whether the line is ended.
    if how.mode == "exact":
        return expected == actual
    pairs = itertools.zip_longest(_words(expected, how), _words(actual, how), fillvalue=b"")
    return all(wanted == got or _close(wanted, got, how) for wanted, got in pairs)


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


def _words(text: bytes, how: Comparison) -> Iterator[bytes]:
    """Lazily, so that a large output is not copied as millions of objects."""
    if how.match_spaces:
        pattern = rb"\S+|\s+"
    else:
        pattern, text = rb"\S+|\n" if how.mode == "lines" else rb"\S+", text.rstrip()
    return (match[0] for match in re.finditer(pattern, text))


def _close(expected: bytes, actual: bytes, how: Comparison) -> bool:
    if how.absolute is None and how.relative is None:
        return False
    if not (NUMBER.fullmatch(expected) and NUMBER.fullmatch(actual)):
        return False
    wanted, got = float(expected), float(actual)
    allowed = max(how.absolute or 0, (how.relative or 0) * abs(wanted))
    return math.isfinite(wanted - got) and abs(wanted - got) <= allowed * ROUNDING
