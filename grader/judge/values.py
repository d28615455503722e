"""Whether a call's answer is the expected one. Each is a literal, or a Raised as text."""

import builtins
import contextlib
import math
from collections.abc import Sequence
from typing import Any

from grader.judge.compare import within_tolerance
from grader.load.kata.kata import Comparison
from grader.load.raised import Raised
from grader.load.values import read_value, written


def same_answer(expected: str, actual: str, how: Comparison) -> bool:
    if expected == actual:
        return True
    if (named := Raised.read(expected)) and (raised := Raised.read(actual)):
        wanted, got = (getattr(builtins, each.name, None) for each in (named, raised))
        is_known = isinstance(wanted, type) and isinstance(got, type) and not raised.thrown
        is_any = wanted is Exception and not raised.thrown
        return is_any or (is_known and issubclass(got, wanted))  # type: ignore[arg-type]
    try:
        near = _is_near_in_size(expected, actual)
        return near and _same(read_value(expected), read_value(actual), how)
    except ValueError:
        return False


def in_python_terms(expected: str, actual: str, loose: Sequence[str]) -> str:
    """Another language's answer, with what that language cannot say taken from the expected one."""
    if expected == actual or not _is_near_in_size(expected, actual):
        return actual
    try:
        value = read_value(actual)
    except ValueError:
        return actual
    with contextlib.suppress(ValueError, TypeError):
        value = _shaped(read_value(expected), value, loose)
    return written(value)


def _is_near_in_size(expected: str, actual: str) -> bool:
    """A far longer text cannot be right, and reading it could take much memory."""
    return len(actual) <= 20 * len(expected) + 10_000


def _same(expected: Any, actual: Any, how: Comparison) -> bool:
    if type(expected) in (int, float) and type(actual) in (int, float):
        try:
            both_nan = math.isnan(expected) and math.isnan(actual)
            return expected == actual or both_nan or within_tolerance(expected, actual, how)
        except OverflowError:
            return bool(expected == actual)
    if type(expected) is not type(actual):
        return False
    if isinstance(expected, str) and how.ignore_case:
        return bool(expected.casefold() == actual.casefold())
    if isinstance(expected, list | tuple):
        pairs = zip(expected, actual, strict=False)
        return len(expected) == len(actual) and all(_same(e, a, how) for e, a in pairs)
    if isinstance(expected, set | dict):
        keys = {key: key for key in actual}  # To Python, True and 1 are one key.
        if keys.keys() != set(expected) or not all(_same(key, keys[key], how) for key in expected):
            return False
        return isinstance(expected, set) or all(_same(expected[k], actual[k], how) for k in keys)
    return bool(expected == actual)


def _shaped(expected: Any, actual: Any, loose: Sequence[str]) -> Any:
    if isinstance(expected, list | tuple) and isinstance(actual, list):
        models = [*expected, *(list(expected[-1:]) or [None]) * len(actual)]
        return type(expected)(_shaped(m, a, loose) for m, a in zip(models, actual, strict=False))
    if isinstance(expected, dict) and isinstance(actual, dict):
        spelt = {str(key): key for key in expected} if "keys" in loose else {}
        pairs = ((spelt.get(key, key), value) for key, value in actual.items())
        return {key: _shaped(expected.get(key), value, loose) for key, value in pairs}
    if isinstance(expected, bool) and type(actual) is int and "bool" in loose:
        return bool(actual)
    return actual
