"""Probes: edits that record an expression's values, or let a formula replace a part of it.

A probe wraps one whole expression. Each part of that is a site. Its terms are what a formula there
may use: the variables, and such expressions of the program's own as `a[i]` or `len(s)`.

Given no words but -1, a probe notes the first few times that it is reached: a line with its number
and its terms, and a line for each site, whose number is then negative. Each value is a letter for
its kind, followed by a number. Given a site's number and a formula, it changes that site's value.
"""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from grader.explain.source.mutants.runs import Edit
from grader.explain.source.search import formulas
from grader.explain.source.search.formulas import HOLE, Formula, Leaf
from grader.explain.source.search.syntax import NUMBER_TYPE, Syntax, Variable
from grader.load.languages.syntax import ancestors, descendants

# The helpers have the same limits.
MOST_PROBES = 255
MOST_SITES = 64  # In one probe. A site's number is its probe's times this, plus its place there.
MOST_TERMS = 48
FEW_TERMS = 20  # Where each has to be compiled.
LONG_TERM = 40  # Characters.
HOLDERS = "holding_statement", "holding_expression"  # Each is both a capture and a template.


class Probe:
    def __init__(self, syntax: Syntax, number: int, sites: Sequence[Node]) -> None:
        self.syntax, self.number, self.node = syntax, number, sites[0]
        self.sites = {node: number * MOST_SITES + n for n, node in enumerate(sites[:MOST_SITES])}
        self.place = syntax.source.place(self.node.start_byte)
        self.variables = syntax.usable(self.node)
        most = FEW_TERMS if syntax.dialect.typed else MOST_TERMS
        found = [*self._own_terms(self.node), *self._variables(), *self._other_terms()]
        self._written = {_plain(each) for each in found}  # Those that the student wrote.
        unique = {_plain(each): each for each in (*found[: most * 3 // 4], *self._measures())}
        self.terms = list(unique.values())[:most]
        self._leaves = {_plain(text): Leaf("term", n) for n, text in enumerate(self.terms)}
        self.repeats = bool(syntax.around("loop", self.node))

    def term(self, node: Node) -> Leaf | None:
        return self._leaves.get(_plain(self.syntax.text(node)))

    def formula(self, node: Node) -> Formula | None:
        """An expression from here or nearby, if it has only this probe's terms."""
        return formulas.read(self.syntax, node, self.term)

    def is_written(self, term: Leaf) -> bool:
        return _plain(self.terms[term.number]) in self._written

    def order(self, term: Formula) -> int:
        """Where the source first has it. Programs tend to name their inputs in the same order."""
        text = self.syntax.source.text
        found = isinstance(term, Leaf) and re.search(
            rf"\b{re.escape(self.terms[term.number])}(?!\w)", text
        )
        return found.start() if found else len(text)

    def nearby(self, capture: str) -> list[Node]:
        """The nodes with that capture, the nearest first."""
        return sorted(self.syntax.nodes[capture], key=self._distance)

    def context(self, site: Node) -> tuple[Node, Formula]:
        """The widest expression whose value follows from a site's, and how it does."""
        top = site
        for each in ancestors(site) if site != self.node else ():
            if each.type == "argument_list":
                continue
            if top not in formulas.split(self.syntax, each)[1]:
                break
            top = each
            if each == self.node:
                break
        while top not in self.sites:  # It is in brackets.
            top = top.named_children[0]

        def leaf(node: Node) -> Formula | None:
            recorded = Leaf("site", self.sites[node]) if node in self.sites else None
            return self.term(node) or recorded

        found = formulas.read(self.syntax, top, leaf, lambda node: HOLE if node == site else None)
        return (site, HOLE) if found is None else (top, found)

    @functools.cached_property
    def edit(self) -> Edit:
        terms = (
            self._code(
                "term" if re.fullmatch(r"\w+", text) else "risky",
                probe=self.sites[self.node],
                number=n,
                code=text,
            )
            for n, text in enumerate(self.terms)
        )
        source, number = self.syntax.source, self.sites[self.node]
        whole, template = self._holder()
        code = self._inner(self.node)
        if whole != self.node:
            before = source.text[whole.start_byte : self.node.start_byte]
            after = source.text[self.node.end_byte : whole.end_byte]
            code = before + self._code("site", number=number, code=code) + after
        code = self._code(template, number=number, terms="".join(terms), code=code)
        return Edit(source.name, *whole.byte_range, code)

    def _holder(self) -> tuple[Node, str]:
        """The code ahead of which the terms are worked out, and the template for that."""
        around = reversed(list(ancestors(self.node)))
        found = ((node, name) for node in around for name in HOLDERS if self.syntax.has(name, node))
        return next(found, (self.node, "probe"))

    def _inner(self, node: Node) -> str:
        text, done, pieces = self.syntax.source.text, node.start_byte, []
        for child in node.children:
            code = self._inner(child)
            if child in self.sites:
                code = self._code("site", number=self.sites[child], code=code)
            pieces += [text[done : child.start_byte], code]
            done = child.end_byte
        return "".join(pieces) + text[done : node.end_byte]

    def _code(self, name: str, **values: object) -> str:
        template = self.syntax.dialect.code[name]
        return re.sub(r"\$(\w+)", lambda found: str(values[found[1]]), template)

    def _own_terms(self, top: Node) -> Iterator[str]:
        syntax = self.syntax
        for node in _terms_of(syntax):
            if top.start_byte <= node.node.start_byte < top.end_byte and self._can_use(node):
                yield node.text

    def _other_terms(self) -> list[str]:
        function = self.syntax.around("function", self.node)
        others = (t for t in _terms_of(self.syntax) if t.function == function and self._can_use(t))
        return [t.text for t in sorted(others, key=lambda t: self._distance(t.node))]

    def _can_use(self, term: "_Term") -> bool:
        return all(self.variables.get(each.name) == each for each in term.variables)

    def _variables(self) -> list[str]:
        simple = (v for v in self._nearest() if not re.search(r"\[|<|Scanner|Reader", v.type))
        return [each.name for each in simple]

    def _measures(self) -> Iterator[str]:
        scalars = set(map(self.syntax.text, self.syntax.nodes["scalar"]))
        for variable in (each for each in self._nearest() if each.name not in scalars):
            for pattern, measures in self.syntax.dialect.measures.items():
                if re.fullmatch(pattern, variable.type):
                    yield from (each.replace("$0", variable.name) for each in measures)

    def _nearest(self) -> list[Variable]:
        return sorted(self.variables.values(), key=lambda each: self._distance(each.node))

    def _distance(self, node: Node) -> int:
        return abs(node.start_byte - self.node.start_byte)


class _Term(NamedTuple):
    node: Node
    text: str
    variables: list[Variable]
    function: Node | None


def whole_expressions(syntax: Syntax) -> list[list[Node]]:
    """The sites of each whole expression, itself first."""
    found: dict[Node, list[Node]] = {}
    for node in filter(syntax.is_value, syntax.nodes["value"] if syntax.dialect.code else ()):
        if syntax.around("opaque", node):
            continue
        variable = syntax.usable(node).get(syntax.text(node)) if syntax.has("name", node) else None
        if variable and not (NUMBER_TYPE.fullmatch(variable.type) or "bool" in variable.type):
            continue
        top = node
        for each in ancestors(node):
            if each in found:
                top = each
            if each in found or syntax.has("closure", each):
                break
        found.setdefault(top, []).append(node)
    return list(found.values())


@functools.lru_cache(maxsize=8)
def _terms_of(syntax: Syntax) -> list[_Term]:
    """The expressions that a formula cannot express, and that are safe to work out again."""
    terms = []
    for node in filter(syntax.is_value, syntax.nodes["value"]):
        text = syntax.text(node)
        if len(text) > LONG_TERM or "\n" in text or formulas.split(syntax, node)[1]:
            continue
        if syntax.is_in_opaque_closure(node):
            continue
        names = [each for each in descendants(node) if syntax.is_variable(each)]
        variables = [v for each in names if (v := syntax.usable(node).get(syntax.text(each)))]
        if names and len(variables) == len(names) and syntax.is_pure(node):
            terms.append(_Term(node, text, variables, syntax.around("function", node)))
    return terms


def _plain(code: str) -> str:
    return code if re.search("['\"]", code) else "".join(code.split())
