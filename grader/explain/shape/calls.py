"""Calls as trees: the literals in each statement, and the statements that may be left out."""

import ast
import re
from collections.abc import Sequence
from typing import Any

from grader.explain.shape.tree import Node
from grader.load.kata.cases import Input
from grader.load.values import parse_python, read_value, value_of, written
from grader.numerals import is_number

HOLE = re.compile(r"\0(\d+)\0")  # Stands for a literal, by its number, in a statement's template.
COLLECTIONS = {each.__name__: each for each in (list, tuple, set, dict)}


class CallFormat:
    """The tree holds the opening assignments, the steps that follow, and the last expression."""

    def read(self, given: Input) -> list[Node]:
        *steps, last = statements = parse_python(given.code).body
        opening = next(n for n, each in enumerate(statements) if isinstance(each, ast.Expr))
        setup = Node("record", items=tuple(map(_statement, steps[:opening])))
        middle = Node("steps", items=tuple(map(_statement, steps[opening:])))
        return [Node("record", items=(setup, middle, _statement(last)))]

    def write(self, problems: Sequence[Node], like: Input) -> Input:
        setup, middle, last = problems[0].items
        return like._replace(code="\n".join(map(_code, (*setup.items, *middle.items, last))))


class _Literals(ast.NodeTransformer):
    """Takes out the literals that are arguments, or that are assigned."""

    def __init__(self) -> None:
        self.values: list[Any] = []

    def visit_Call(self, node: ast.Call) -> ast.AST:
        node.func = self.visit(node.func)
        node.args = list(map(self._hole, node.args))
        for keyword in node.keywords:
            keyword.value = self._hole(keyword.value)
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return node  # A literal inside it could not be quoted.

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        node.value = self._hole(node.value)
        return node

    def _hole(self, node: ast.expr) -> ast.expr:
        try:
            self.values.append(value_of(node))
        except (ValueError, TypeError):
            visited: ast.expr = self.visit(node)
            return visited
        return ast.Name(f"\0{len(self.values) - 1}\0")


def _statement(statement: ast.stmt) -> Node:
    literals = _Literals()
    template = ast.unparse(literals.visit(statement))
    return Node("record", items=tuple(map(_node, literals.values)), tag=template)


def _code(statement: Node) -> str:
    return HOLE.sub(lambda hole: written(_value(statement.items[int(hole[1])])), statement.tag)


def _node(value: Any, is_item: bool = False) -> Node:
    name = type(value).__name__
    if isinstance(value, str):
        return Node("text", value, tag=name)
    if name not in COLLECTIONS:
        return Node("word" if is_number(repr(value)) else "choice", written(value), tag=name)
    items = list(value.items() if isinstance(value, dict) else value)
    items = sorted(items, key=written) if isinstance(value, set) else items
    # Such as ("Ann", 19) or a point in a list, whose places have different meanings.
    is_record = isinstance(value, tuple) and (is_item or len(set(map(type, value))) > 1)
    nodes = tuple(_node(item, is_item=True) for item in items)
    return Node("record" if is_record else "list", items=nodes, tag=name)


def _value(node: Node) -> Any:
    if node.is_leaf:
        return node.text if node.kind == "text" else read_value(node.text)
    return COLLECTIONS[node.tag](map(_value, node.items))
