"""What can be said of an input: its edge cases, and how its numbers relate."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.explain.shape.roles import Roles
from grader.explain.shape.tree import ROW, Node, Number, fields_of

FACTORS = 100, 15, 10, 7, 5, 4, 3
MOST_NAMED = 3  # Numbers that can be told apart as the first, the second and the third.


class Property(NamedTuple):
    name: str  # After `when-`, the name of its finding in the catalogue.
    value: str = ""  # The number that it is about.

    @property
    def topic(self) -> str:
        return self.name.partition("/")[0]


def properties_of(roles: Roles, tree: Node) -> Iterator[Property]:
    """The likeliest cause comes first."""
    fields = fields_of(tree)
    outer = [f.node for f in fields if not f.scope and roles.is_sequence(f)]
    sequences = [node for node in outer if node.kind != "steps"]
    for node in sequences:
        yield from _of_sequence(node)
    numbers = [field.node.number or 0 for field in fields if roles.is_number(field)]
    if numbers:
        yield from _of_numbers(numbers)
    if not any(node.items for node in outer) and len(numbers) <= MOST_NAMED:
        yield from _of_number(numbers[0]) if len(numbers) == 1 else _of_pairs(numbers)


def _of_sequence(node: Node) -> Iterator[Property]:
    rows = [item for item in node.items if item.tag == ROW or item.kind == "list"]
    if rows and len({row.size for row in node.items}) == 1:
        yield from _of_grid(len(rows), rows[0].size)
    elif node.size < 2:
        what = "str" if node.is_leaf else node.tag or "input"
        yield Property(f"one/{what}" if node.size else f"empty/{what}")
    elif (most := max(map(node.items.count, node.items), default=0)) > 1:
        yield Property("tie/items")
        if most > 2:
            yield Property("tie/three-items")


def _of_grid(height: int, width: int) -> Iterator[Property]:
    if height != width:
        yield Property("not-square")
        yield Property("not-square/tall" if height > width else "not-square/wide")
    if min(height, width) == 1:
        yield Property("one/row-or-column")
        yield Property("one/row" if height == 1 else "one/column")


def _of_numbers(numbers: Sequence[Number]) -> Iterator[Property]:
    which = "the-number" if len(numbers) == 1 else "a-number"
    if len(set(numbers)) < len(numbers):
        yield Property("tie/numbers")
    if 0 in numbers:
        yield Property(f"zero/{which}")
    if max(numbers) < 0 and len(numbers) > 1:
        yield Property("negative/all")
    if min(numbers) < 0:
        yield Property(f"negative/{which}")
    for bits in (64, 32):
        if not all(-(2 ** (bits - 1)) <= number < 2 ** (bits - 1) for number in numbers):
            yield Property(f"large/{which}", str(bits))


def _of_number(number: Number) -> Iterator[Property]:
    if number == 1:
        yield Property("one/number")
    if isinstance(number, int):
        yield Property("parity/odd" if number % 2 else "parity/even")
        yield from (Property("multiple", str(n)) for n in FACTORS if number and number % n == 0)


def _of_pairs(numbers: Sequence[Number]) -> Iterator[Property]:
    for (i, one), (j, other) in itertools.permutations(enumerate(numbers, 1), 2):
        if one > other:
            yield Property(f"order/{i}-{j}")
        elif one == other and i < j and len(numbers) > 2:
            yield Property(f"tie/{i}-{j}")
        if len(numbers) == 2 and isinstance(one, int) and isinstance(other, int) and other:
            yield Property(f"multiple/not-{i}-{j}" if one % other else f"multiple/{i}-{j}")
