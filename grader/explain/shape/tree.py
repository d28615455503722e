"""An input as a tree of values, whatever its kind."""

import functools
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from grader.numerals import is_number

ROW = "row"  # The tag of a grid's line of symbols.
Path = tuple[int, ...]
Number = int | Decimal
Kind = Literal[
    "word",  # A number if it looks like one, and otherwise text.
    "text",  # Never a number.
    "choice",  # One of the values that were seen, such as True.
    "fixed",  # Never edited, such as a file's name.
    "record",  # Each item has a meaning of its own.
    "list",  # The items are alike.
    "steps",  # Statements, any number of which may be left out.
]


class Node(NamedTuple):
    kind: Kind
    text: str = ""
    items: tuple["Node", ...] = ()
    tag: str = ""  # What its format needs in order to write it, such as its type.
    opaque: bool = False  # Whether it may have rules that cannot be measured, as a graph has.
    uncounted: bool = False  # Whether a number of the input may give its length in some way.

    @property
    def is_leaf(self) -> bool:
        return self.kind not in ("record", "list", "steps")

    @property
    def size(self) -> int:
        return len(self.text or self.items)

    @property
    def number(self) -> Number | None:
        return number_in(self.text) if self.kind == "word" else None

    def at(self, path: Path) -> "Node":
        return self.items[path[0]].at(path[1:]) if path else self

    def with_node(self, path: Path, new: "Node") -> "Node":
        if not path:
            return new
        items = list(self.items)
        items[path[0]] = items[path[0]].with_node(path[1:], new)
        return self._replace(items=tuple(items))


class Field(NamedTuple):
    """A node in its place."""

    node: Node
    role: str  # Shared by the nodes that mean the same, such as all the items of a list.
    path: Path
    scope: Path  # That of the innermost item of a list that it belongs to.
    opaque: bool  # Whether it is in an opaque node, or is one.


@functools.lru_cache(8)
def fields_of(tree: Node) -> Sequence[Field]:
    """Every node that is not fixed, each before those inside it."""

    def walk(field: Field) -> Iterator[Field]:
        yield field
        is_record = field.node.kind == "record"
        for index, item in enumerate(field.node.items):
            if item.kind != "fixed":
                mark = "" if item.number is None else "#"
                role = f"{field.role}/{index if is_record else '*'}{item.tag}{mark}"
                path = (*field.path, index)
                scope = field.scope if is_record else path
                yield from walk(Field(item, role, path, scope, field.opaque or item.opaque))

    return list(walk(Field(tree, "", (), (), tree.opaque)))


def leaves_of(node: Node) -> list[Node]:
    if node.is_leaf:
        return [] if node.kind == "fixed" else [node]
    return [leaf for item in node.items for leaf in leaves_of(item)]


@functools.lru_cache(4096)
def number_in(text: str) -> Number | None:
    if not is_number(text):
        return None
    return Decimal(text) if "." in text else int(text)
