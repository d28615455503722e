"""A `for` loop that every way through its body leaves, so that it never goes round again."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.source.files import read_sources
from grader.load.languages.syntax import descendants

if TYPE_CHECKING:
    from tree_sitter import Node

MESSAGE = (
    "This loop never goes round a second time, because every way through it meets a `return` or a "
    "`break`. Check which answers you can give at once, and which only after seeing everything."
)
ADVICE = "Print the loop's variable to standard error at the start of each turn."
# The grammars share these names. A `while` that runs once is often meant, as a kind of `if`.
LOOP = re.compile(r"(for|for_in|enhanced_for|foreach)_statement|for_range_loop")
BLOCKS = ("block", "compound_statement", "statement_block", "else_clause")


def explain(attempt: Attempt) -> Iterator[Finding]:
    if not attempt.failures or attempt.names_a_trap:
        return
    for source in attempt.once(read_sources):
        for loop in (node for node in descendants(source.tree) if LOOP.fullmatch(node.type)):
            goes_on = any(node.type == "continue_statement" for node in descendants(loop))
            if not goes_on and _always_leaves(loop.child_by_field_name("body")):
                first, last = source.place(loop.start_byte), source.place(loop.end_byte)
                lines = (each.place for each in attempt.findings if each.id == "line")
                found = Finding("one-turn", MESSAGE, Kind.CAUSE, place=first, advice=ADVICE)
                is_sure = any(place and first <= place <= last for place in lines)
                yield found if is_sure else found._replace(kind=Kind.LINE, confidence="likely")
                return


def _always_leaves(node: "Node | None") -> bool:
    if node is None:
        return False
    if node.type in BLOCKS:
        return any(map(_always_leaves, node.named_children))
    if node.type == "elif_clause":
        return _always_leaves(node.child_by_field_name("consequence"))
    if node.type == "if_statement":
        others = node.children_by_field_name("alternative")
        has_else = bool(others) and others[-1].type != "elif_clause"
        branches = [node.child_by_field_name("consequence"), *others]
        return has_else and all(map(_always_leaves, branches))
    return node.type in ("return_statement", "break_statement")
