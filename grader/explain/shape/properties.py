"""What can be said of an input's numbers, text, grids and lists, the likeliest cause first."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from grader.numerals import is_finite_number

FACTORS = 100, 15, 10, 7, 5, 4, 3


class Property(NamedTuple):
    name: str  # After `when-`, the name of its finding in the catalogue.
    value: str = ""  # The symbol, word or number that it is about.

    @property
    def topic(self) -> str:
        return self.name.partition("/")[0]


def of_numbers(numbers: Sequence[Decimal]) -> Iterator[Property]:
    if not numbers:
        return
    one = len(numbers) == 1
    which = "the-number" if one else "a-number"
    if len(set(numbers)) < len(numbers):
        yield Property("tie/numbers")
    if 0 in numbers:
        yield Property(f"zero/{which}")
    if max(numbers) < 0 and not one:
        yield Property("negative/all")
    if min(numbers) < 0:
        yield Property(f"negative/{which}")
    if min(numbers) > 0 and not one:
        yield Property("positive")
    if any(number != int(number) for number in numbers):
        yield Property(f"decimal/{which}")
    for bits in (64, 32):
        if max(map(abs, numbers)) >= 2 ** (bits - 1):
            yield Property(f"large/{which}", str(bits))
    yield from _of_number(numbers[0]) if one else _of_several(numbers)


def _of_number(number: Decimal) -> Iterator[Property]:
    digits = str(abs(int(number)))
    if number == 1:
        yield Property("one/number")
    yield Property("parity/odd" if int(number) % 2 else "parity/even")
    for factor in FACTORS:
        if number and int(number) == number and int(number) % factor == 0:
            yield Property("multiple", str(factor))
    yield Property("size/one-digit" if len(digits) == 1 else "size/more-digits")
    if "0" in digits:
        yield Property("zero/digit")
    if number > 0 and math.isqrt(int(number)) ** 2 == number:
        yield Property("square")


def _of_several(numbers: Sequence[Decimal]) -> Iterator[Property]:
    if max(map(abs, numbers)) >= 10:
        yield Property("size/a-number")
    if numbers[-1] == 0:
        yield Property("zero/last")
    if len(numbers) == 2 and numbers[0] != numbers[1]:
        yield Property("order/first-larger" if numbers[0] > numbers[1] else "order/first-smaller")
    elif len(set(numbers)) > 1:
        indexes = {"first": 0, "last": -1} | ({"second": 1} if len(numbers) == 3 else {})
        for extreme, value in ("max", max(numbers)), ("min", min(numbers)):
            for name, index in indexes.items():
                negation = "" if numbers[index] == value else "not-"
                yield Property(f"position/{negation}{name}-{extreme}")
        for order, reverse in ("rising", False), ("falling", True):
            negation = "" if list(numbers) == sorted(numbers, reverse=reverse) else "not-"
            yield Property(f"order/{negation}{order}")


def of_text(text: str) -> Iterator[Property]:
    if " " in text:
        yield Property("space")
    if text != text.lower():
        yield Property("capital")
    for mark in sorted(set(re.findall(r"[^\w\s]", text))):
        yield Property("symbol/text", mark)
    if re.search(r"(\w)\1", text):
        yield Property("tie/characters")
    if text:
        yield Property("parity/odd-length" if len(text) % 2 else "parity/even-length")


def of_grid(rows: list[list[str]], symbols: bool) -> Iterator[Property]:
    height, width = len(rows), len(rows[0])
    if height != width:
        yield Property("not-square")
        yield Property("not-square/tall" if height > width else "not-square/wide")
    if min(height, width) == 1:
        yield Property("one/row-or-column")
        yield Property("one/row" if height == 1 else "one/column")
    if max(height, width) >= 10:
        yield Property("size/grid")
    edges = {
        "first-row": rows[0],
        "last-row": rows[-1],
        "first-column": [row[0] for row in rows if row],
        "last-column": [row[-1] for row in rows if row],
    }
    for symbol in sorted(set(itertools.chain(*rows))) if symbols else ():
        yield Property("symbol/grid", symbol)
        if touched := [edge for edge, cells in edges.items() if symbol in cells]:
            yield Property("edge", symbol)
            yield from (Property(f"edge/{edge}", symbol) for edge in touched)


def of_arguments(arguments: Sequence[Any]) -> Iterator[Property]:
    scalars = [Decimal(value) for value in arguments if is_finite_number(value)]
    for value in (each for each in arguments if type(each) in (list, tuple, str, dict, set)):
        if not value:
            yield Property("empty/argument")
            yield Property(f"empty/{type(value).__name__}")
        elif len(value) == 1:
            yield Property(f"one/{type(value).__name__}")
        if isinstance(value, str):
            yield from of_text(value)
        elif isinstance(value, list | tuple) and value:
            yield from _of_items(value, scalars[0] if len(scalars) == 1 else None)
    yield from of_numbers(scalars)


def _of_items(items: Sequence[Any], number: Decimal | None) -> Iterator[Property]:
    if (most := max(map(items.count, items))) > 1:
        yield Property("tie/items")
        if most > 2:
            yield Property("tie/three-items")
    if all(isinstance(item, list) and item for item in items):
        yield from of_grid([list(map(str, row)) for row in items], symbols=False)
    for _, column in columns_of(items):
        if all(map(is_finite_number, column)) and len(column) > 1:
            yield from of_numbers(list(map(Decimal, column)))
    if number is not None:
        relations = {"past-the-end": number > len(items)}
        if all(map(is_finite_number, items)):
            relations |= {
                "an-item": number in items,
                "first-item": number == items[0],
                "last-item": number == items[-1],
                "above-all": number > max(items),
                "below-all": number < min(items),
                "above-some": number > min(items),
                "up-to-first": number <= items[0],
            }
        yield from (Property(f"position/{name}") for name, holds in relations.items() if holds)


def columns_of(items: Sequence[Any]) -> list[tuple[object, list[Any]]]:
    """The items themselves and, if they are tuples, each of their fields."""
    fields = zip(*items, strict=False) if all(isinstance(item, tuple) for item in items) else ()
    return [("item", list(items)), *enumerate(map(list, fields))]
