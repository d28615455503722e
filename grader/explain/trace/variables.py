"""Which variables a probe may name. A language that can list its own needs none of this.

variable          The name in a declaration, which is known from there to the end of its scope.
variable.unset    Its declaration gives it no value.
variable.static   It starts with a value all the same.
variable.hidden   It is not shown. These three may capture the whole declaration.
variable.hoisted  Its scope is the whole function.
variable.plain    Only code that names it can change it, so other probes may leave it out.
field             A field's name. The probes must be told of any variable that hides it.
scope             A block. So is every function, but not a `function.header`.
name              A use of a name, unless it is also a `name.other`, such as a field's.
branch            Code that may not run though the code round it does.
fresh             A name that a round sets anew, in a language that has no declarations.
"""

from collections import defaultdict
from typing import NamedTuple

from tree_sitter import Node

from grader.explain.trace.dialect import Dialect
from grader.explain.trace.outline import Outline, holds
from grader.load.languages.syntax import ancestors, text_of


class Variable(NamedTuple):
    node: Node
    name: str
    scope: Node
    function: Node | None
    is_unset: bool
    is_hidden: bool

    @property
    def key(self) -> str:
        """It tells two variables of one name apart."""
        return f"{self.name}#{self.node.start_byte}"


class Place(NamedTuple):
    """Where a probe is."""

    offset: int
    within: Node
    function: Node | None


class Variables:
    def __init__(self, outline: Outline, dialect: Dialect) -> None:
        self._outline, self._dialect = outline, dialect
        nodes = outline.nodes
        self._scopes = nodes["scope"] - nodes["function.header"] | nodes["function"]
        self._declared = [self._variable(node) for node in outline.all("variable")]
        self._uses: dict[str, list[Node]] = defaultdict(list)
        for node in nodes["name"] - nodes["name.other"] - nodes["variable"]:
            self._uses[text_of(node)].append(node)

    def in_scope(self, place: Place) -> list[Variable]:
        """Those that exist there, even if another hides them. The outermost come first."""
        found = [
            each
            for each in self._declared
            if holds(each.scope, place.within)
            if each.node.end_byte <= place.offset
            or (self._dialect.closures and each.function != place.function)
        ]
        return sorted(found, key=lambda each: (each.scope.start_byte, -each.scope.end_byte))

    def shown(self, place: Place, code: Node) -> list[Variable]:
        """Those for a probe to show when that code has run."""
        innermost = {each.name: each for each in self.in_scope(place)}.values()
        return [n for n in innermost if self._may_change(n, code) and self._can_show(n, place)]

    def _may_change(self, variable: Variable, code: Node) -> bool:
        is_plain = variable.node in self._outline.nodes["variable.plain"]
        if not is_plain or variable.name in map(text_of, self._outline.nodes["field"]):
            return True
        return any(holds(code, each) for each in (variable.node, *self._uses[variable.name]))

    def _can_show(self, variable: Variable, place: Place) -> bool:
        uses, function = self._uses[variable.name], place.function
        if variable.is_hidden:
            return False
        if function and variable.function != function:
            is_reachable = self._dialect.closures or variable.function is None
            return is_reachable and any(holds(function, use) for use in uses)
        if self._dialect.definite_assignment and variable.is_unset:
            return any(self._has_run(use, variable, place) for use in uses)
        return True

    def _has_run(self, use: Node, variable: Variable, place: Place) -> bool:
        """Whether every way there passes that use, which set the variable or read it."""
        if not (variable.node.end_byte <= use.start_byte and use.end_byte <= place.offset):
            return False
        branch = self._outline.around(use, "branch", "body", "function", itself=True)
        return branch is not None and holds(branch, place.within)

    def _variable(self, node: Node) -> Variable:
        outline = self._outline
        function = outline.around(node, "function")
        scope = next((each for each in ancestors(node) if each in self._scopes), None)
        scope = function if node in outline.nodes["variable.hoisted"] else scope
        is_unset = outline.is_in(node, "variable.unset") and not outline.is_in(
            node, "variable.static"
        )
        is_hidden = outline.is_in(node, "variable.hidden")
        if is_unset and function and "fill" in self._dialect.templates:
            # It holds garbage, unless its declaration has a probe to fill it.
            is_hidden |= outline.is_in(node, "skip") or not outline.is_in(node, "statement")
        return Variable(node, text_of(node), scope or outline.root, function, is_unset, is_hidden)
