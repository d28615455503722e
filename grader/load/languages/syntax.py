"""A source file as a syntax tree, by the language's tree-sitter grammar."""

import functools
import pkgutil
import re
from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Language as Grammar
from tree_sitter import Node, Parser, Query, QueryCursor

from grader.load.languages.table import Language
from grader.text import decode


@functools.cache
def load_grammar(name: str) -> Grammar:
    return Grammar(pkgutil.resolve_name(name)())


def parse(language: Language, source: bytes) -> Node:
    """The language must have a `grammar`."""
    return Parser(load_grammar(language.grammar)).parse(source).root_node


def matches(language: Language, query: Path, tree: Node) -> Iterator[dict[str, Node]]:
    """Each match's nodes, by the names of their captures."""
    for _, captured in QueryCursor(_query(language.grammar, query)).matches(tree):
        yield {name: nodes[0] for name, nodes in captured.items()}


def captures(language: Language, query: Path, tree: Node) -> dict[str, list[Node]]:
    """All that the query captures, by the captures' names."""
    return QueryCursor(_query(language.grammar, query)).captures(tree)


@functools.cache
def _query(grammar: str, path: Path) -> Query:
    return Query(load_grammar(grammar), _with_includes(path))


def _with_includes(query: Path) -> str:
    text = decode(query.read_bytes())
    return re.sub(r"; include: (\S+)", lambda line: _with_includes(query.parent / line[1]), text)


def ancestors(node: Node) -> Iterator[Node]:
    """The innermost first."""
    while parent := node.parent:
        yield (node := parent)


def descendants(top: Node) -> Iterator[Node]:
    """It and all below it, in the order of the source, however deep they nest."""
    pending = [top]
    while pending:
        yield (node := pending.pop())
        pending += reversed(node.children)


def text_of(node: Node) -> str:
    return decode(node.text or b"")


def string_literals(top: Node) -> Iterator[str]:
    """Each as it is written, with its quotes."""
    pending = [top]
    while pending:
        node = pending.pop()
        if node.is_named and "string" in node.type:
            yield text_of(node)
        else:
            pending += node.children
