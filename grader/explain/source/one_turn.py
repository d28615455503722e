"""A `for` loop that every way through its body leaves, so that it never goes round again."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.source.files import read_sources
from grader.load.languages.syntax import descendants

# The grammars share these names. A `while` that runs once is often meant, as a kind of `if`.
LOOP = re.compile(r"(for|for_in|enhanced_for|foreach)_statement|for_range_loop")
BLOCKS = ("block", "compound_statement", "statement_block", "else_clause")


def explain(attempt: Attempt) -> Iterator[Finding]:
    for source in read_sources(attempt) if attempt.failures else ():
        for loop in (node for node in descendants(source.tree) if LOOP.fullmatch(node.type)):
            goes_on = any(node.type == "continue_statement" for node in descendants(loop))
            if not goes_on and _always_leaves(loop.child_by_field_name("body")):
                first, last = source.place(loop.start_byte), source.place(loop.end_byte)
                yield Finding("one-turn", place=first, span=(first, last))
                yield Finding("one-turn/guess", confidence="likely", place=first)
                return


def _always_leaves(node: Node | None) -> bool:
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
