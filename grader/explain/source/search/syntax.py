"""One source file's nodes and variables, by the captures that dialect.py lists."""

import functools
import re
from collections import defaultdict
from typing import NamedTuple

from tree_sitter import Node, Query, QueryCursor

from grader.explain.guide import Guide
from grader.explain.source.files import Source
from grader.explain.source.search.dialect import load_dialect
from grader.load.languages.syntax import ancestors, descendants, load_grammar
from grader.load.languages.table import Language

CALL = re.compile("call|call_expression|method_invocation|invocation_expression")
READS = r"\b(input|[rR]ead\w*|next\w*|f?scanf|getchar)\("
NUMBER_TYPE = re.compile(r"(?!.*(\[|<|[sS]tring|bool|Scanner|Reader|Writer|Builder)).*")


class Variable(NamedTuple):
    name: str
    type: str  # Empty in a language that declares none. Each `[]` is a dimension or a pointer.
    node: Node
    scope: range


class Syntax:
    def __init__(self, source: Source, language: Language, guide: Guide) -> None:
        self.source, self.guide, self.language = source, guide, language
        self.dialect = load_dialect(guide.edits)
        self._sets: dict[str, set[Node]] = defaultdict(set)
        types = {}
        query = _query(language.grammar, self.dialect.query)
        for _, captures in QueryCursor(query).matches(source.tree):
            for name, nodes in captures.items():
                self._sets[name].update(nodes)
            for node in captures.get("declared", ()):
                types[node] = self._type(node, captures.get("type", []))
        self.nodes: dict[str, list[Node]] = defaultdict(list)
        for name, found in self._sets.items():
            self.nodes[name] = sorted(found, key=lambda node: (node.start_byte, -node.end_byte))
        self.variables = [
            Variable(self.text(node), kind, node, self.scope(node))
            for node in self.nodes["declared"]
            if (kind := types[node]) is not None and self.has("name", node)
        ]
        self._mentions: dict[str, list[tuple[Node, range]]] = defaultdict(list)
        for node in self.nodes["name"]:
            if not self.has("unset", node):
                self._mentions[self.text(node)].append((node, self.scope(node)))
        self._usable: dict[Node, dict[str, Variable]] = {}

    def text(self, node: Node) -> str:
        return self.source.text[node.start_byte : node.end_byte]

    def has(self, capture: str, node: Node | None) -> bool:
        return node in self._sets[capture]

    def around(self, capture: str, node: Node) -> Node | None:
        """The innermost node with that capture that is this one or holds it."""
        return next((each for each in (node, *ancestors(node)) if self.has(capture, each)), None)

    def scope(self, node: Node) -> range:
        around = node.parent and self.around("scope", node.parent)
        return range(*around.byte_range) if around else range(len(self.source.text) + 1)

    def usable(self, at: Node) -> dict[str, Variable]:
        """The variables that can be read there, as far as the source shows."""
        if at not in self._usable:
            visible = (each for each in self.variables if at.start_byte in each.scope)
            if self.dialect.typed:  # A local name starts at its declaration.
                visible = (
                    each
                    for each in visible
                    if each.node.start_byte < at.end_byte or not self.around("function", each.node)
                )
            inner_last = sorted(visible, key=lambda each: -len(each.scope))
            named = {each.name: each for each in inner_last}
            self._usable[at] = {n: each for n, each in named.items() if self._has_value(each, at)}
        return self._usable[at]

    def is_variable(self, node: Node) -> bool:
        return self.has("name", node) and any(
            each.name == self.text(node) and node.start_byte in each.scope
            for each in self.variables
        )

    def is_value(self, node: Node) -> bool:
        """Whether it is an expression that another could replace."""
        if not self.has("value", node) or self.has("target", node) or self.has("declared", node):
            return False
        if self.has("name", node) and not self.is_variable(node):
            return False
        return not self.around("fixed", node)

    def is_pure(self, top: Node) -> bool:
        """Whether working it out once more changes nothing."""
        for node in descendants(top):
            if self.has("effect", node) or self.has("closure", node):
                return False
            if CALL.fullmatch(node.type) and not re.fullmatch(self.dialect.pure, self.callee(node)):
                return False
        return True

    def reads(self, node: Node) -> bool:
        """Changing what was read tends to make up for a mistake further on."""
        return bool(re.search(READS, self.text(node)))

    def callee(self, call: Node) -> str:
        """The last name before its arguments."""
        before = self.source.text[call.start_byte : call.children[-1].start_byte]
        return "".join(re.findall(r"\w+", before)[-1:])

    def is_in_opaque_closure(self, node: Node) -> bool:
        """Whether the query cannot tell which variables there are."""
        return self.has("opaque", self.around("closure", node))

    def is_in_loop_header(self, node: Node) -> bool:
        loop = self.around("loop", node)
        body = loop and loop.child_by_field_name("body")
        return bool(body and node.start_byte not in range(*body.byte_range))

    def _has_value(self, variable: Variable, at: Node) -> bool:
        """It has if every way there passes a mention of it, other than the one being set.

        Where the compiler does not mind, some way is enough, as both branches may set it.
        """
        return any(
            node.start_byte < at.end_byte
            and (at.start_byte in scope or self.dialect.reads_unset)
            and node.start_byte in variable.scope
            and not self._is_being_set(node, at)
            for node, scope in self._mentions[variable.name]
        )

    def _is_being_set(self, name: Node, at: Node) -> bool:
        is_set = self.has("declared", name) or self.has("target", name)
        parent = name.parent
        if not (is_set and parent and at.start_byte in range(*parent.byte_range)):
            return False
        body = parent.child_by_field_name("body")  # A loop's variable has a value in its body.
        return not (body and at.start_byte >= body.start_byte) and name.end_byte <= at.start_byte

    def _type(self, name: Node, written: list[Node]) -> str | None:
        """None for a function."""
        kind = "".join(map(self.text, written))
        for each in ancestors(name) if written else ():
            if each.start_byte <= written[0].start_byte:
                break
            if "function" in each.type:
                return None
            kind += "[]" * bool(re.search("array|pointer", each.type))
        brackets = name.next_named_sibling
        return kind + (self.text(brackets) if brackets and brackets.type == "dimensions" else "")


@functools.cache
def _query(grammar: str, text: str) -> Query:
    return Query(load_grammar(grammar), text)
