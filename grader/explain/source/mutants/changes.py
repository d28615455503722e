"""Every small change that might mend a program. The language's guide says where to look.

Its query captures `operator`, `number`, `name`, `member` and `literal` tokens; `bound`, a value
that may be one off; `declared` names, each with its `type`; `scope`; `fixed` tokens; `indented` and
`needless` statements; each `condition`; and each `start`, an assignment that a `loop` may need to
repeat.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from tree_sitter import Node, Query, QueryCursor

from grader.explain.guide import Guide
from grader.explain.source.files import Source
from grader.load.languages.syntax import load_grammar
from grader.load.languages.table import Language

NEAR = 4  # Lines, within which one name is taken for another.
FEW = 8  # With more literals or symbols than this, swapping them gives too many mutants.

NO_NUMBER = re.compile(r"\[|<|[sS]tring|bool")  # Matches a type.


class Change(NamedTuple):
    doubt: int  # 0 for the commonest slips. The higher, the likelier to pass by accident.
    start: int
    end: int
    new: str
    moved_from: int | None = None  # Where the statement stands that this repeats in a loop.
    # `limit` moves one by 1, as `<=` for `<` does. `ties` does that to every `<` and `>` of one
    # `if`. `dropped` returns the result of a recursive call.
    kind: Literal["", "limit", "ties", "dropped"] = ""


class Syntax:
    """A source's nodes, by the names under which the guide's query captures them."""

    def __init__(self, source: Source, language: Language, guide: Guide) -> None:
        self.source, self.guide = source, guide
        self.nodes: dict[str, list[Node]] = defaultdict(list)
        self.types: dict[Node, str] = {}
        query = Query(load_grammar(language.grammar), guide.query)
        for _, captures in QueryCursor(query).matches(source.tree):
            for name, nodes in captures.items():
                self.nodes[name] += nodes
            for node in captures.get("declared", ()):
                depth = node.parent.type if node.parent and "type" in captures else ""
                if "function" in depth:
                    continue
                kind = "".join(map(self.text, captures.get("type", ())))
                self.types[node] = kind + ("[]" if re.search("array|pointer", depth) else "")
        for name, nodes in self.nodes.items():
            self.nodes[name] = sorted(set(nodes), key=lambda node: node.byte_range)
        self._scopes = {node: self._scope(node) for node in self.types}

    def text(self, node: Node) -> str:
        return self.source.text[node.start_byte : node.end_byte]

    def changes(self, symbols: Collection[str]) -> list[Change]:
        """`symbols` are the inputs' characters, which may replace a one-letter literal."""
        fixed = [range(*node.byte_range) for node in self.nodes["fixed"]]
        tokens = {*self._tokens(), *self._literals(symbols), *self._names(), *self._members()}
        tokens |= {*self._variables_for_numbers(), *self._exchanges()}
        found = {each for each in tokens if not any(each.start in span for span in fixed)}
        found |= {*self._conditions(), *self._ties(), *self._indentation(), *self._fresh_starts()}
        found |= set(self._dropped())
        nothing = self.guide.code.get("nothing", ";")
        found |= {Change(2, *node.byte_range, nothing) for node in self.nodes["needless"]}
        return sorted(found, key=lambda c: (c.doubt, c.start, c.end, c.new, c.kind))

    def _others(self, token: str) -> list[str]:
        groups = (group.split() for group in self.guide.swaps)
        others = (new for group in groups if token in group for new in group if new != token)
        return [new.replace("∅", "") for new in others]

    def _tokens(self) -> Iterator[Change]:
        for node in self.nodes["operator"]:
            for new in self._others(old := self.text(node)):
                yield Change(0, *node.byte_range, new, kind=_limit(old, new))
        for node in self.nodes["number"]:
            if re.fullmatch(r"0|-?[1-9]\d{,8}", self.text(node)):
                value = int(self.text(node))
                for other in {value - 1, value + 1, -value, 0, 1} - {value}:
                    yield Change(0, *node.byte_range, f"({other})" if other < 0 else str(other))
        others = {self.text(node) for node, kind in self.types.items() if NO_NUMBER.search(kind)}
        for node in (node for node in self.nodes["bound"] if self.text(node) not in others):
            yield from (Change(1, *node.byte_range, f"({self.text(node)} {by} 1)") for by in "+-")

    def _literals(self, symbols: Collection[str]) -> Iterator[Change]:
        """Each literal is replaced by the others with the same quotes, except format strings."""
        texts = {node: self.text(node) for node in self.nodes["literal"]}
        texts = {node: text for node, text in texts.items() if not re.search("[%{]", text)}
        for node, old in texts.items():
            alike = {t for t in texts.values() if t[0] == old[0] and (len(t) > 4) == (len(old) > 4)}
            others = alike if len(alike) <= FEW else set()
            if len(old) == 3 and len(symbols) <= FEW and old[1] not in symbols:
                others |= {old[0] + symbol + old[0] for symbol in symbols}
            yield from (Change(1, *node.byte_range, new) for new in others - {old})

    def _conditions(self) -> Iterator[Change]:
        """The same wrong operator, each time that it comes in one condition."""
        for condition in self.nodes["condition"]:
            start, end = condition.byte_range
            inside = defaultdict(list)
            for node in self.nodes["operator"]:
                if start <= node.start_byte < end:
                    inside[self.text(node)].append(node)
            for old, nodes in inside.items():
                edges = [start, *(edge for node in nodes for edge in node.byte_range), end]
                kept = [self.source.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]
                for new in self._others(old) if len(nodes) > 1 else ():
                    yield Change(1, start, end, new.join(kept), kind=_limit(old, new))

    def _ties(self) -> Iterator[Change]:
        """Leaves out comparisons with a number, and loops' conditions, as those are limits."""
        for condition in self.nodes["condition"]:
            around = (condition.parent, condition.parent and condition.parent.parent)
            start, end = condition.byte_range
            strict = [
                node.end_byte
                for node in self.nodes["operator"]
                if start <= node.start_byte < end
                and self.text(node) in ("<", ">")
                and not {node.prev_sibling, node.next_sibling} & {*self.nodes["number"]}
            ]
            if strict and not {*around} & {*self.nodes["loop"]}:
                pieces = (self.source.text[a:b] for a, b in pairwise([start, *strict, end]))
                yield Change(1, start, end, "=".join(pieces), kind="ties")

    def _dropped(self) -> Iterator[Change]:
        """A function calls itself, and does nothing with the result."""
        for node in self.nodes["needless"]:
            if called := re.match(r"(\w+) *\(", self.text(node)):
                around = (n for n in self.nodes["scope"] if node.start_byte in range(*n.byte_range))
                if any(re.match(rf"[^({{]*\b{called[1]} *\(", self.text(n)) for n in around):
                    yield Change(0, *node.byte_range, f"return {self.text(node)}", kind="dropped")

    def _members(self) -> Iterator[Change]:
        names = set(map(self.text, self.nodes["member"]))
        for node in self.nodes["member"] if len(names) <= FEW else ():
            yield from (Change(1, *node.byte_range, new) for new in names - {self.text(node)})

    def _fresh_starts(self) -> Iterator[Change]:
        """A variable gets its first value again, each time round a later loop."""
        text = self.source.text
        bodies = list(filter(None, (n.child_by_field_name("body") for n in self.nodes["loop"])))
        for node in self.nodes["start"]:
            scope, name = self._scope(node), re.escape(self.text(node.children[0]))
            for body in bodies:
                at, is_shared = body.start_byte, len(scope) == len(text)
                is_used = is_shared or re.search(rf"\b{name}\b", self.text(body))
                if is_used and node.end_byte < at and at in scope:
                    indent = re.sub(r"\S", " ", text[at - body.start_point.column : at])
                    new = f"{self.text(node)};\n{indent}"
                    yield Change(1, at, at, new, moved_from=node.start_byte)

    def _names(self) -> Iterator[Change]:
        uses = [
            node for node in self.nodes["name"] if node not in self.types or not self.types[node]
        ]
        lines = defaultdict(list)
        for node in self.nodes["name"]:
            lines[self.text(node)].append(node.start_point.row)
        for node in uses:
            # Setting another variable can make up for using the wrong one further on.
            if re.match(r"\s*=[^=]", self.source.text[node.end_byte :]):
                continue
            old, row = self.text(node), node.start_point.row
            visible = self._visible(node)
            for new, kind in visible.items() if old in visible else ():
                near = any(abs(row - other) <= NEAR for other in lines[new])
                # Reading into another variable can bypass a whole calculation.
                reads = kind and re.search(self.guide.reads, self.source.text.split("\n")[row])
                if (
                    new != old
                    and kind == visible[old]
                    and (_alike(old, new) or (near and not reads))
                ):
                    yield Change(1 if _alike(old, new) and near else 2, *node.byte_range, new)

    def _variables_for_numbers(self) -> Iterator[Change]:
        """A loop or a condition has a number from the example, where the input's should be."""
        loops = ((each, each.child_by_field_name("body")) for each in self.nodes["loop"])
        heads = [range(loop.start_byte, body.start_byte) for loop, body in loops if body]
        heads += [range(*each.byte_range) for each in self.nodes["condition"]]
        for node in self.nodes["number"]:
            if self.text(node) not in ("0", "1") and any(node.start_byte in h for h in heads):
                numbers = (
                    n for n, kind in self._visible(node).items() if not NO_NUMBER.search(kind)
                )
                yield from (Change(2, *node.byte_range, name) for name in numbers)

    def _exchanges(self) -> Iterator[Change]:
        """Two neighbours change places, as in `f(a, b)`, `grid[x][y]` or `a - b`."""
        for first, second in pairwise(self.nodes["name"]):
            between = self.source.text[first.end_byte : second.start_byte]
            if first not in self.types and re.fullmatch(r" *(, *&?|\]\[|[-/%]) *", between):
                one, other, kinds = self.text(first), self.text(second), self._visible(first)
                if one != other and one in kinds and kinds[one] == kinds.get(other):
                    yield Change(1, first.start_byte, second.end_byte, other + between + one)

    def _visible(self, node: Node) -> dict[str, str]:
        """The variables that can be used there, with their types."""
        return {
            self.text(at): self.types[at]
            for at, scope in self._scopes.items()
            if node.start_byte in scope and (not self.types[at] or at.start_byte < node.start_byte)
        }

    def _scope(self, node: Node) -> range:
        around = [range(*each.byte_range) for each in self.nodes["scope"]]
        inside = (each for each in around if node.start_byte in each)
        return min(inside, key=len, default=range(len(self.source.text)))

    def _indentation(self) -> Iterator[Change]:
        """A block's last statements move out of it, and the one after a block moves in."""
        text = self.source.text
        for node in self.nodes["indented"]:
            start, depth = node.start_byte - node.start_point.column, node.start_point.column
            if text[start : node.start_byte].strip():
                continue
            block = node.parent
            if block and block.parent and node.prev_named_sibling:
                outer = text[start : start + block.parent.start_point.column]
                yield _shifted(text, start, block.end_byte, depth, outer)
            if deeper := _indents(text[:start], depth):
                yield _shifted(text, start, node.end_byte, depth, min(deeper, key=len))


def _limit(old: str, new: str) -> Literal["", "limit"]:
    return "limit" if {old, new} in ({"<", "<="}, {">", ">="}) else ""


def _indents(before: str, depth: int) -> Sequence[str]:
    """The indentations of the lines of the block that ends just above, if any."""
    found = []
    for line in filter(str.strip, reversed(before.split("\n"))):
        if len(indent := line[: len(line) - len(line.lstrip())]) <= depth:
            break
        found.append(indent)
    return found


def _shifted(text: str, start: int, end: int, depth: int, indent: str) -> Change:
    return Change(0, start, end, re.sub(rf"(?m)^[ \t]{{{depth}}}", indent, text[start:end]))


def _alike(one: str, other: str) -> bool:
    """Such as `i` and `j`, `row` and `col`, or `x1` and `x2`."""
    return abs(len(one) - len(other)) <= 1 or one[:3] == other[:3] or one[-3:] == other[-3:]
