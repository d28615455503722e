"""One source that holds many edits, each behind a switch that is read at run time.

The guide's query captures the sites that can be switched: a `statement`, a `block`, a `condition`
or a `value` with its `type`. Each edit gets a copy of the smallest site that holds it, called an
arm. No site lies in an `untouched` node. Any capture that the guide has a `wrap` for is put into
that template, which is how loops and functions count their steps.
"""

import functools
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from string import Template
from typing import NamedTuple

from tree_sitter import Node, Query, QueryCursor

from grader.explain.guide import Guide
from grader.explain.source.files import Source, one_byte_each
from grader.explain.source.mutants.mutant import LINES_A_FILE, Edit
from grader.load.languages.syntax import load_grammar, parse
from grader.load.languages.table import Language

STATEMENTS, EXPRESSIONS = ("statement", "block"), ("condition", "value")
LONGEST_ARM = 3000
ARM = re.compile(r"/\*arm (\d+)\*/.*?/\*end\*/", re.DOTALL)
ELSE = re.compile(r"\s*else\b")


class Span(NamedTuple):
    """A node that the query has captured."""

    start: int
    end: int
    capture: str
    type: str = ""
    line: int = 0  # Where the node's parent begins.

    def holds(self, start: int, end: int) -> bool:
        return self.start <= start and end <= self.end


class Switchboard:
    """Writes the switches of one file."""

    def __init__(self, source: Source, index: int, language: Language, guide: Guide) -> None:
        self.source, self._index, self._language = source, index, language
        self._settings = guide.mutants
        self._query = _query(language.grammar, self._settings["query"])
        self._wraps: Mapping[str, str] = self._settings.get("wrap", {})
        self._spans = self._captured(source.tree, source.text)
        untouched = [each for each in self._spans if each.capture == "untouched"]
        sites = (each for each in self._spans if each.capture in (*STATEMENTS, *EXPRESSIONS))
        free = (s for s in sites if not any(each.holds(s.start, s.end) for each in untouched))
        self._sites = sorted(free, key=lambda site: site.end - site.start)

    def outermost_loops(self, lines: Collection[int]) -> set[int]:
        """Of the loops that begin on these lines, the lines of those that lie in no other."""
        loops = {s: self.source.place(s.start).line for s in self._spans if s.capture == "loop"}
        loops = {span: line for span, line in loops.items() if line in lines}
        return {
            line
            for span, line in loops.items()
            if not any(other != span and other.holds(span.start, span.end) for other in loops)
        }

    def site_for(self, edit: Edit) -> Span | None:
        if self._inserts_statements(edit):
            return Span(edit.start, edit.end, "statement")
        for site in (each for each in self._sites if each.holds(edit.start, edit.end)):
            arm = self._edited(site, edit)
            if len(arm) > LONGEST_ARM:
                break
            if site.capture in EXPRESSIONS:
                if arm.strip() and not edit.new.rstrip().endswith(";"):
                    return site
            elif edit.end == site.end and ELSE.match(edit.new):
                if arm.startswith("if"):
                    return site
            elif not ELSE.match(arm):
                return site
        return None

    def switched(self, arms: Mapping[Span, Mapping[int, Edit]], ids: Mapping[Span, int]) -> str:
        """`arms` are each site's edits by their numbers, which start at 1."""

        def switch(site: Span, old: str) -> str:
            chosen = Template(self._settings["chosen"]).substitute(site=ids[site])
            texts = [(n, self._arm(site, n, edit)) for n, edit in sorted(arms[site].items())]
            old = self._typed(site, old) if site.capture == "condition" else old
            whole = _either(site, f"{chosen} == 0", old, _choice(site, chosen, texts))
            return whole if site.capture in EXPRESSIONS else f"{{{whole}}}"

        text = self.source.text
        spans = [*arms, *(each for each in self._spans if each.capture in self._wraps)]
        text = _rendered(
            text, spans, lambda s, old: switch(s, old) if s in arms else self._wrapped(s, old)
        )
        for pattern, new in self._settings.get("rewrite", {}).items():
            text = re.sub(pattern, new, text)
        return text

    def _inserts_statements(self, edit: Edit) -> bool:
        """Whether it adds whole statements to a block, which need no copy of anything."""
        is_whole = edit.new.rstrip().endswith((";", "}")) and not ELSE.match(edit.new)
        if edit.start != edit.end or not is_whole:
            return False
        node = self.source.tree.descendant_for_byte_range(edit.start - 1, edit.start + 1)
        blocks = (each for each in self._sites if each.capture == "block")
        return bool(node and any(node.byte_range == block[:2] for block in blocks))

    def _edited(self, site: Span, edit: Edit) -> str:
        text = self.source.text
        return text[site.start : edit.start] + edit.new + text[edit.end : site.end]

    def _arm(self, site: Span, number: int, edit: Edit) -> str:
        """It has lines of its own, so that a compiler's errors tell which arms to drop."""
        arm = self._edited(site, edit)
        inner = (s for s in self._spans if s[:2] != site[:2] and site.holds(s.start, s.end))
        if any(each.capture == "loop" for each in inner) or self._is_loop(site):
            arm = self._counted(site, arm)
        arm = f"/*arm {number}*/{arm}/*end*/"
        return f"\n{self._typed(site, arm) if site.capture in EXPRESSIONS else arm}\n"

    def _is_loop(self, site: Span) -> bool:
        return any(each[:3] == (site.start, site.end, "loop") for each in self._spans)

    def _counted(self, site: Span, arm: str) -> str:
        """The arm with its loops wrapped. It is parsed again, as the edit may have moved them."""
        text = self.source.text[: site.start] + arm + self.source.text[site.end :]
        tree, whole = parse(self._language, one_byte_each(text)), (0, len(arm))
        spans = (
            each._replace(start=each.start - site.start, end=each.end - site.start)
            for each in self._captured(tree, text, (site.start, site.start + len(arm)))
            if each.capture in self._wraps
        )
        inside = [s for s in spans if s[:2] != whole and s.start >= 0 and s.end <= len(arm)]
        return _rendered(arm, inside, self._wrapped)

    def _typed(self, site: Span, text: str) -> str:
        key = "condition" if site.capture == "condition" else "value" if site.type else ""
        template = self._settings.get("cast", {}).get(key, "($new)")
        return Template(template).substitute(type=site.type, new=text)

    def _wrapped(self, span: Span, old: str) -> str:
        loop = self._index * LINES_A_FILE + span.line
        return Template(self._wraps[span.capture]).substitute(old=old, loop=loop)

    def _captured(self, tree: Node, text: str, within: tuple[int, int] | None = None) -> list[Span]:
        cursor = QueryCursor(self._query)
        if within:
            cursor.set_byte_range(*within)
        found: dict[tuple[int, int, str], Span] = {}
        for _pattern, captures in cursor.matches(tree):
            kind = "".join(text[slice(*node.byte_range)] for node in captures.get("type", ()))
            for name, nodes in captures.items():
                for node in nodes:
                    line = (node.parent or node).start_point.row + 1
                    span = Span(*node.byte_range, name, kind, line)
                    if kind or span[:3] not in found:
                        found[span[:3]] = span
        return list(found.values())


def arms_on(text: str, lines: Iterable[int]) -> set[int]:
    """The numbers of the arms that are on these lines of a switched source."""
    numbers: dict[int, int] = {}
    line, position = 1, 0
    for arm in ARM.finditer(text):
        line, position = line + text.count("\n", position, arm.start()), arm.start()
        numbers |= dict.fromkeys(range(line, line + arm[0].count("\n") + 1), int(arm[1]))
    return {numbers[line] for line in lines if line in numbers}


@functools.cache
def _query(grammar: str, text: str) -> Query:
    return Query(load_grammar(grammar), text)


def _choice(site: Span, chosen: str, arms: list[tuple[int, str]]) -> str:
    """A binary search among the arms, as compilers are slow on a long chain."""
    if len(arms) == 1:
        return arms[0][1]
    low, high = arms[: len(arms) // 2], arms[len(arms) // 2 :]
    test = f"{chosen} < {high[0][0]}"
    return _either(site, test, _choice(site, chosen, low), _choice(site, chosen, high))


def _either(site: Span, test: str, first: str, second: str) -> str:
    if site.capture in EXPRESSIONS:
        return f"({test} ? ({first}) : ({second}))"
    return f"if ({test}) {{{first}}} else {{{second}}}"


def _rendered(text: str, spans: Iterable[Span], render: Callable[[Span, str], str]) -> str:
    """The text with each span rendered, the inner ones first. A wrap goes round a switch."""

    def order(span: Span) -> tuple[int, bool, int, bool]:
        is_site = span.capture in (*STATEMENTS, *EXPRESSIONS)
        return span.start, span.start != span.end, -span.end, is_site

    waiting = sorted(spans, key=order, reverse=True)

    def between(start: int, end: int) -> str:
        parts = []
        while waiting and waiting[-1].start < end:
            span = waiting.pop()
            parts += [text[start : span.start], render(span, between(span.start, span.end))]
            start = span.end
        return "".join(parts) + text[start:end]

    return between(0, len(text))
