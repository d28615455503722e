"""What can be said of an input's numbers, text and grids, the most telling first."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

Property = tuple[str, str]  # An id, and words that follow `whenever`.
FACTORS = 100, 15, 10, 7, 5, 4, 3


def of_numbers(numbers: Sequence[Decimal]) -> Iterator[Property]:
    if not numbers:
        return
    one = len(numbers) == 1
    some = "the number" if one else "one of the numbers"
    if len(set(numbers)) < len(numbers):
        yield "tie", "two of the numbers are equal"
    if 0 in numbers:
        yield "zero", f"{some} is 0"
    if max(numbers) < 0 and not one:
        yield "negative", "all the numbers are negative"
    if min(numbers) < 0:
        yield "negative", f"{some} is negative"
    if min(numbers) > 0 and not one:
        yield "positive", "all the numbers are above 0"
    if any(number != int(number) for number in numbers):
        yield "decimal", f"{some} is not whole"
    for power in (63, 31):
        if max(map(abs, numbers)) >= 2**power:
            yield "large", f"{some} is too large for a {power + 1}-bit whole number"
    if one:
        yield from _of_number(numbers[0])
        return
    if max(map(abs, numbers)) >= 10:
        yield "size", "a number has more than one digit"
    if numbers[-1] == 0:
        yield "zero", "the last number is 0"
    if len(numbers) == 2 and numbers[0] != numbers[1]:
        yield (
            "order",
            f"the first number is the {'larger' if numbers[0] > numbers[1] else 'smaller'}",
        )
    elif len(set(numbers)) > 1:
        places = {"first": 0, "last": len(numbers) - 1} | (
            {"second": 1} if len(numbers) == 3 else {}
        )
        for (extreme, pick), (word, place) in itertools.product(
            {"largest": max, "smallest": min}.items(), places.items()
        ):
            verb = "is" if numbers[place] == pick(numbers) else "is not"
            yield "position", f"the {word} number {verb} the {extreme}"
        for order, reverse in ("rising", False), ("falling", True):
            is_so = list(numbers) == sorted(numbers, reverse=reverse)
            yield "order", f"the numbers are {'in' if is_so else 'not in'} {order} order"


def _of_number(number: Decimal) -> Iterator[Property]:
    digits = str(abs(int(number)))
    if number == 1:
        yield "one", "the number is 1"
    yield "parity", f"the number is {'odd' if int(number) % 2 else 'even'}"
    for factor in FACTORS:
        if number and int(number) == number and int(number) % factor == 0:
            yield "multiple", f"the number is a multiple of {factor}"
    yield "size", f"the number has {'only' if len(digits) == 1 else 'more than'} one digit"
    if "0" in digits:
        yield "zero", "the number has a 0 among its digits"
    if number > 0 and math.isqrt(int(number)) ** 2 == number:
        yield "square", "the number is a square"


def of_text(text: str) -> Iterator[Property]:
    if " " in text:
        yield "space", "the text has a space in it"
    if text != text.lower():
        yield "capital", "the text has a capital letter"
    for mark in sorted(set(re.findall(r"[^\w\s]", text))):
        yield "symbol", f"the text has a “{mark}” in it"
    if re.search(r"(\w)\1", text):
        yield "tie", "a character comes twice in a row"
    if text:
        yield "parity", f"the text has an {'odd' if len(text) % 2 else 'even'} number of characters"


def of_grid(rows: list[list[str]], symbols: bool) -> Iterator[Property]:
    height, width = len(rows), len(rows[0])
    if height != width:
        yield "not-square", "the grid is not square"
        yield (
            "not-square",
            f"the grid has {'more' if height > width else 'fewer'} rows than columns",
        )
    if min(height, width) == 1:
        yield "one", "the grid has only one row or one column"
        yield "one", f"the grid has only one {'row' if height == 1 else 'column'}"
    if max(height, width) >= 10:
        yield "size", "a side of the grid is 10 or more"
    edges = {"first row": rows[0], "last row": rows[-1]}
    edges |= {
        "first column": [row[0] for row in rows if row],
        "last column": [row[-1] for row in rows if row],
    }
    for symbol in sorted(set(itertools.chain(*rows))) if symbols else ():
        yield "symbol", f"the grid has a “{symbol}”"
        if touched := [edge for edge, cells in edges.items() if symbol in cells]:
            yield "edge", f"there is a “{symbol}” on the edge of the grid"
            yield from (("edge", f"there is a “{symbol}” in the {edge}") for edge in touched)
