"""One source file, with what its language's query has captured."""

import re
from collections import defaultdict

from tree_sitter import Node

from grader.explain.trace.dialect import Dialect
from grader.load.languages.syntax import ancestors, captures, parse
from grader.load.languages.table import Language
from grader.text import decode


class Outline:
    def __init__(self, name: str, content: bytes, language: Language, dialect: Dialect) -> None:
        self.name = name
        text = decode(content).replace("\r\n", "\n")
        for pattern, new in dialect.rewrite.items():
            text = re.sub(pattern, new, text)
        self.source = text.encode()
        self.root = parse(language, self.source)
        found = captures(language, dialect.query, self.root)
        self.nodes = defaultdict(set, {capture: set(nodes) for capture, nodes in found.items()})
        self._parts: dict[tuple[Node | None, str], list[Node]] = defaultdict(list)
        for capture in (each for each in found if each.startswith("function.")):
            for node in self.all(capture):
                self._parts[self.around(node, "function", itself=True), capture].append(node)

    def all(self, capture: str) -> list[Node]:
        """In the order of the source, and the outer before the inner."""
        return sorted(self.nodes[capture], key=lambda node: (node.start_byte, -node.end_byte))

    def around(self, node: Node, *wanted: str, itself: bool = False) -> Node | None:
        """The innermost node with one of those captures that holds this one."""
        outer = (*([node] if itself else []), *ancestors(node))
        return next((each for each in outer if any(each in self.nodes[c] for c in wanted)), None)

    def is_in(self, node: Node, capture: str) -> bool:
        """Whether it, or something round it in the same function, has that capture."""
        return self.around(node, capture, "function", itself=True) in self.nodes[capture]

    def parts(self, function: Node | None, part: str) -> list[Node]:
        """The function's own `function.PART` captures."""
        return self._parts[function, f"function.{part}"] if function else []


def holds(outer: Node, inner: Node) -> bool:
    return outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte
