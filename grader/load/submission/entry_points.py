"""Where a kata's cases enter a submission: at its start, or at functions and classes."""

import ast
import builtins
import contextlib
import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.load.kata.kata import Kata
from grader.load.values import parse_python

# For test code, which may be in any language. A string with a brace may hold an expression.
PROSE = re.compile(r'"[^"{\n]*"|^[ \t]*(//|#).*', re.MULTILINE)
FUNCTION_OR_TYPE = r"(?<![\w.])(?:[A-Z]\w*|\w+(?=\s*\())"


class EntryPoints(NamedTuple):
    """Names are given by their `name_key`."""

    is_program: bool  # Whether some case gives the program an input.
    runs_program: bool  # A test may start it too.
    names: frozenset[str] = frozenset()  # Every name that a call or a test may look up.
    definitions: frozenset[str] = frozenset()  # The functions and classes among those.

    def names_it(self, name: str) -> bool:
        """An attribute may be read through its getter."""
        return bool(name) and not self.names.isdisjoint({name_key(name), _without_get(name)})


def name_key(name: str) -> str:
    """The same for each spelling of a name, such as `is_even`, `IsEven` and `is-even`."""
    return name.lower().replace("_", "").replace("-", "")


def entry_points(kata: Kata) -> EntryPoints:
    assert kata.cases, "Without its cases, no code would seem to be used."
    inputs = [case.input for case in kata.cases]
    calls = [node for each in inputs if each.kind.returns_value for node in _nodes(each.code)]
    code = PROSE.sub("", "\n".join(each.code for each in inputs if not each.kind.returns_value))
    uses = kata.found.uses
    names = {name for node in calls for name in names_read(node)}
    called = {n.func.id for n in calls if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)}
    called -= {node.name for node in calls if isinstance(node, ast.FunctionDef | ast.alias)}
    defined = (called - set(dir(builtins)) or called) | uses.definitions
    names |= set(re.findall(r"\w+", code))
    defined |= set(re.findall(FUNCTION_OR_TYPE, code))
    is_program = any(case.input.runs_program for case in kata.cases)
    return EntryPoints(
        is_program=is_program,
        runs_program=is_program or uses.starts_program,
        names=frozenset(map(name_key, names | uses.names)) - {""},
        definitions=frozenset(map(name_key, defined)),
    )


def _nodes(code: str) -> Iterator[ast.AST]:
    with contextlib.suppress(SyntaxError):
        yield from ast.walk(parse_python(code)) if code else ()


def names_read(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(name, ast.Load()) | ast.Attribute(attr=name):
            return [name]
        case ast.alias(name) | ast.ImportFrom(str(name)):
            return name.split(".")
    return []


def _without_get(name: str) -> str:
    return name_key(name).removeprefix("get")
