"""A source file as a syntax tree, by the language's tree-sitter grammar."""

import functools
import pkgutil
from collections.abc import Iterator

from tree_sitter import Language as Grammar
from tree_sitter import Node, Parser

from grader.load.languages import Language


@functools.cache
def load_grammar(name: str) -> Grammar:
    return Grammar(pkgutil.resolve_name(name)())


def parse(language: Language, source: bytes) -> Node:
    """The language must have a `grammar`."""
    return Parser(load_grammar(language.grammar)).parse(source).root_node


def descendants(top: Node) -> Iterator[Node]:
    """It and all below it, in the order of the source, however deep they nest."""
    pending = [top]
    while pending:
        yield (node := pending.pop())
        pending += reversed(node.children)


def text_of(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")
