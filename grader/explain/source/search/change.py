"""A change that might mend a program."""

from enum import IntEnum
from typing import Literal, NamedTuple

from tree_sitter import Node

from grader.explain.finding import Place
from grader.explain.source.mutants.runs import Edit
from grader.explain.source.search.formulas import Formula
from grader.explain.source.search.syntax import Syntax


class Tier(IntEnum):
    """Changes are tried in this order. The later, the likelier one is to pass by accident."""

    TOKEN = 0  # An operator for another, a number one off, or a line in the wrong block.
    SLIP = 1  # A bound one off, two names exchanged, a text for another, or a missing reset.
    ATOM = 2  # A variable, a constant or one of the program's own expressions in another's place.
    LOCAL = 3  # A small addition, such as `+ 1` or `[1:]`.
    JUMP = 4  # A further `break`, `continue`, `return` or `else`.
    CLAUSE = 5  # A further comparison in a condition.
    ARITHMETIC = 6  # A further operation, or a new expression with one.
    BORROWED = 7  # Part of a right program.


# What a student may be told is amiss. Each is a finding in the catalogue.
Topic = Literal[
    "", "condition", "condition-narrow", "condition-wide", "loop", "index", "value", "text",
    "block", "needless", "goes-on", "not-reset", "dropped-result", "ties", "size", "digit",
    "backwards", "no-turn", "no-input",
]  # fmt: skip


class Change(NamedTuple):
    """Either an edit of the text, or a formula that gives a site of a probe another value."""

    tier: Tier
    topic: Topic
    place: Place
    edit: Edit | None = None
    site: int = -1
    formula: Formula | None = None
    moves_limit: bool = False  # As `<=` for `<` does.
    needs: str = ""  # The kinds of value that the edited expression must have, if it is recorded.
    old: str = ""  # The text that the edit replaces.


def edited(
    syntax: Syntax, tier: Tier, at: Node, new: str, topic: Topic = "", end: int | None = None
) -> Change:
    """The change that puts `new` in a node's place."""
    edit = Edit(syntax.source.name, at.start_byte, at.end_byte if end is None else end, new)
    place, old = syntax.source.place(at.start_byte), syntax.source.text[edit.start : edit.end]
    return Change(tier, topic or topic_of(syntax, at), place, edit, old=old)


def topic_of(syntax: Syntax, node: Node) -> Topic:
    if syntax.is_in_loop_header(node):
        return "loop"
    if syntax.around("condition", node):
        return "condition"
    if syntax.around("index", node):
        return "index"
    if syntax.around("literal", node):
        return "text"
    return "value" if syntax.around("value", node) else ""
