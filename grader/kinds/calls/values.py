"""Whether a call's answer is the expected one. Each is a literal, or a Raised as text."""

import builtins
import contextlib
import functools
from collections.abc import Collection, Sequence
from typing import Any

from grader.judge.compare import within_tolerance
from grader.load.kata.kata import Comparison
from grader.load.raised import Raised
from grader.load.values import read_value, written

ABSOLUTE_TOLERANCE, RELATIVE_TOLERANCE = 1e-12, 1e-9  # For a float, unless the kata sets its own.
MOST_OUT_OF_STEP = 1000  # Items, each of which is then compared with all the others.


def same_answer(expected: str, actual: str, how: Comparison) -> bool:
    if expected == actual:
        return True
    if (named := Raised.read(expected)) and (raised := Raised.read(actual)):
        return not raised.thrown and is_subclass(raised.name, named.name)
    try:
        if not _is_near_in_size(expected, actual):
            return False
        wanted, got = read_value(expected), read_value(actual)
        if how.any_order and isinstance(wanted, list | tuple) and type(wanted) is type(got):
            return _same_items(wanted, got, how)
        return _same(wanted, got, how)
    except (ValueError, RecursionError):
        return False


def is_subclass(name: str, base: str) -> bool:
    """Of two exceptions in Python, as far as their names tell."""
    kind = getattr(builtins, name, None)
    bases = [each.__name__ for each in kind.__mro__] if isinstance(kind, type) else ["Exception"]
    return base in (name, *bases)


def in_python_terms(expected: str, actual: str, loose: Sequence[str]) -> str:
    """Another language's answer, with what that language cannot say taken from the expected one."""
    if expected == actual or not _is_near_in_size(expected, actual):
        return actual
    try:
        value = read_value(actual)
    except ValueError:
        return actual
    with contextlib.suppress(ValueError, TypeError):
        value = _typed_like(read_value(expected), value, loose)
    return written(value)


def _is_near_in_size(expected: str, actual: str) -> bool:
    """A far longer text cannot be right, and reading it could take much memory."""
    return len(actual) <= 20 * len(expected) + 10_000


def _same(expected: Any, actual: Any, how: Comparison) -> bool:
    if type(expected) in (int, float) and type(actual) in (int, float):
        return _same_number(expected, actual, how)
    if type(expected) is not type(actual):
        return False
    if isinstance(expected, str) and how.ignore_case:
        return bool(expected.casefold() == actual.casefold())
    if isinstance(expected, list | tuple):
        pairs = zip(expected, actual, strict=False)
        return len(expected) == len(actual) and all(_same(e, a, how) for e, a in pairs)
    if isinstance(expected, set):
        return _same_items(expected, actual, how)
    if isinstance(expected, dict):
        return _same_items(expected.items(), actual.items(), how)
    return bool(expected == actual)


def _same_number(expected: float, actual: float, how: Comparison) -> bool:
    if expected == actual or (expected != expected and actual != actual):
        return True
    if how.absolute is None and how.relative is None:
        if isinstance(expected, int):
            return False
        how = how._replace(absolute=ABSOLUTE_TOLERANCE, relative=RELATIVE_TOLERANCE)
    try:
        return within_tolerance(expected, actual, how)
    except OverflowError:
        return False


def _same_items(expected: Collection[Any], actual: Collection[Any], how: Comparison) -> bool:
    """Whether they are the same in some order."""
    if len(expected) != len(actual):
        return False
    key = functools.partial(_sort_key, ignore_case=how.ignore_case)
    pairs = zip(sorted(expected, key=key), sorted(actual, key=key), strict=True)
    # Sorting pairs nearly all of them, but a tolerance can leave a few out of step.
    odd = [pair for pair in pairs if not _same(*pair, how)]
    if len(odd) > MOST_OUT_OF_STEP:
        return False
    spare = [got for _, got in odd]
    for wanted, _ in odd:
        place = next((n for n, got in enumerate(spare) if _same(wanted, got, how)), None)
        if place is None:
            return False
        del spare[place]
    return True


def _sort_key(value: Any, ignore_case: bool) -> tuple[str, Any]:
    """Orders values of any types, and gives nearly equal floats one place."""
    if type(value) in (int, float) and value == value:
        is_fraction = isinstance(value, float) and not value.is_integer()
        return "number", round(value, 6) if is_fraction else value
    if isinstance(value, list | tuple | set | dict):
        items = value.items() if isinstance(value, dict) else value
        keys = [_sort_key(item, ignore_case) for item in items]
        return type(value).__name__, keys if isinstance(value, list | tuple) else sorted(keys)
    return "other", repr(value).casefold() if ignore_case else repr(value)


def _typed_like(expected: Any, actual: Any, loose: Sequence[str]) -> Any:
    if isinstance(expected, list | tuple) and isinstance(actual, list):
        models = [*expected, *(list(expected[-1:]) or [None]) * len(actual)]
        return type(expected)(
            _typed_like(m, a, loose) for m, a in zip(models, actual, strict=False)
        )
    if isinstance(expected, dict) and isinstance(actual, dict):
        spelt = {str(key): key for key in expected} if "keys" in loose else {}
        pairs = ((spelt.get(key, key), value) for key, value in actual.items())
        return {key: _typed_like(expected.get(key), value, loose) for key, value in pairs}
    if isinstance(expected, bool) and type(actual) is int and "bool" in loose:
        return bool(actual)
    return actual
