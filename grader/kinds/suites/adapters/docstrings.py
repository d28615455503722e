"""The doctests of a Python file, which may be the solution."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.load.values import parse_python

DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


class Docstring(NamedTuple):
    name: str  # As in `Account.deposit`. The module's own has none.
    line: int
    text: str


def with_examples(tree: ast.Module) -> list[Docstring]:
    """In doctest's order, which is by name."""
    return sorted(each for each in _docstrings(tree, "") if re.search(r"(?m)^\s*>>>", each.text))


def outline(tree: ast.Module) -> str:
    """Its functions and classes with their docstrings, and none of their code."""
    return ast.unparse(ast.Module(_outline(tree), [])) + "\n"


def _docstrings(node: ast.Module | DEFINITIONS, name: str) -> Iterator[Docstring]:
    if text := ast.get_docstring(node, clean=False):
        yield Docstring(name, node.body[0].lineno, text)
    for inner in _definitions(node):
        yield from _docstrings(inner, f"{name}.{inner.name}".lstrip("."))


def _definitions(node: ast.Module | DEFINITIONS) -> list[DEFINITIONS]:
    """doctest does not look inside a function."""
    body = node.body if isinstance(node, ast.Module | ast.ClassDef) else []
    return [each for each in body if isinstance(each, DEFINITIONS)]


def _outline(node: ast.Module | DEFINITIONS) -> list[ast.stmt]:
    body = node.body[:1] if ast.get_docstring(node) else []
    for inner in _definitions(node):
        if inside := _outline(inner):
            is_class = isinstance(inner, ast.ClassDef)
            names = (
                "" if isinstance(inner, ast.ClassDef) else ", ".join(a.arg for a in inner.args.args)
            )
            [stub] = parse_python(f"{'class' if is_class else 'def'} {inner.name}({names}): 0").body
            assert isinstance(stub, DEFINITIONS)
            stub.body = inside
            body.append(stub)
    return body
