"""Which of a program's functions some code may lead to, judged by the names that it mentions."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.explain.finding import Place
from grader.explain.source.search.syntax import Syntax

ENTRY = "main"
NAME = re.compile(r"(?:@\w+\s+)*[^(]*?(\w+) *\(")


class Function(NamedTuple):
    name: str
    code: str
    span: range
    first: Place
    last: Place

    def holds(self, place: Place) -> bool:
        return self.first <= place <= self.last


def functions_in(syntax: Syntax) -> Iterator[Function]:
    """Those that are called by their names, as an operator's is not."""
    for node in syntax.nodes["function"]:
        code, (start, end) = syntax.text(node), node.byte_range
        if syntax.has("closure", node):
            variable = node.parent and node.parent.child_by_field_name("name")
            name = syntax.text(variable) if variable else ""
        else:
            name = found[1] if (found := NAME.match(code)) else ""
        if name and not name.startswith("__"):
            yield Function(name, code, range(start, end), *map(syntax.source.place, (start, end)))


def reached(functions: Sequence[Function], code: str) -> list[Function]:
    found: list[Function] = []
    while words := set(map(spelling, re.findall(r"\w+", code))):
        new = [each for each in functions if spelling(each.name) in words and each not in found]
        found += new
        code = " ".join(each.code for each in new)
    return found


def unused_functions(files: Sequence[Syntax]) -> list[Function]:
    """Those that no name leads to from the program's start."""
    functions, start = [], ENTRY
    for syntax in files:
        outside = syntax.source.text
        for each in functions_in(syntax):
            functions.append(each)
            outside = outside[: each.span.start] + " " * len(each.span) + outside[each.span.stop :]
        start += " " + outside
    used = reached(functions, start)
    return [each for each in functions if each not in used]


def spelling(name: str) -> str:
    """The same for every language's spelling of a name."""
    return name.replace("_", "").lower()
