"""Expressions that are the same in every language, so that trying one needs no build.

The grader works a formula out from recorded values. A program is given it as a row of numbers,
which each language's `formula` helper works out in the same way. A truth is 1 or 0, and a text is
the number that `text_code` gives.
"""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from tree_sitter import Node

from grader.explain.source.search.syntax import CALL, Syntax

# The helpers know an operator by its place here.
OPERATORS: Mapping[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else 0,
    "//": lambda a, b: a // b if b else 0,
    "%": lambda a, b: a % b if b else 0,
    "min": min,
    "max": max,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "and": lambda a, b: bool(a and b),
    "or": lambda a, b: bool(a or b),
}
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
LOGICAL = (*COMPARISONS, "and", "or")
SPELLINGS = {"&&": "and", "||": "or", "===": "==", "!==": "!=", "!": "not"}
CONSTANT, TERM, OWN, OPERATOR = range(4)  # What the next number of a row is.
LIMIT = 2**31  # Of a constant.
MOST_NODES = 31
PRIME = 1_000_003


class Leaf(NamedTuple):
    source: str  # `term` or `site`: what a probe recorded. Or `hole`, for a value given later.
    number: int


class Operation(NamedTuple):
    operator: str
    left: "Formula"
    right: "Formula"


Formula = int | Leaf | Operation
Values = tuple[float, ...]  # One for each time that the program came by.
HOLE = Leaf("hole", 0)


def text_code(text: str) -> int:
    """That of a single character is the character's own."""
    code = 0
    for character in text:
        code = (code * 131 + ord(character)) % PRIME
    return code


def parts(formula: Formula) -> Iterator[Formula]:
    """It and all within it, each operation after its operands."""
    if isinstance(formula, Operation):
        yield from parts(formula.left)
        yield from parts(formula.right)
    yield formula


def is_truth(formula: Formula) -> bool:
    return isinstance(formula, Operation) and formula.operator in LOGICAL


def negated(formula: Formula) -> Operation:
    return Operation("==", formula, 0)


def absolute(formula: Formula) -> Operation:
    return Operation("max", formula, Operation("-", 0, formula))


def substituted(formula: Formula, new: Mapping[Formula, Formula]) -> Formula:
    if isinstance(formula, Operation):
        name, left, right = formula
        return Operation(name, substituted(left, new), substituted(right, new))
    return new.get(formula, formula)


def encode(formula: Formula) -> Iterator[int]:
    """Any site in it must be the one whose value it replaces."""
    for part in parts(formula):
        if isinstance(part, Operation):
            yield from (OPERATOR, list(OPERATORS).index(part.operator))
        elif isinstance(part, Leaf):
            yield from (TERM if part.source == "term" else OWN, part.number)
        else:
            yield from (CONSTANT, part)


Reader = Callable[[Node], Formula | None]


def read(
    syntax: Syntax, node: Node, leaf: Reader, known: Reader = lambda _: None
) -> Formula | None:
    """An expression as a formula. `known` is asked of each node first, and `leaf` last."""

    def inner(each: Node) -> Formula | None:
        if (found := known(each)) is not None or (found := constant(syntax, each)) is not None:
            return found
        names, nodes = split(syntax, each)
        if not nodes:
            return leaf(each)
        operands = [found for part in nodes if (found := inner(part)) is not None]
        return _joined(names, operands) if len(operands) == len(nodes) else None

    return inner(node)


def constant(syntax: Syntax, node: Node) -> int | None:
    text = syntax.text(node)
    if syntax.has("number", node) and (found := re.fullmatch(r"(-?\d{1,10})(\.0*)?[lL]*", text)):
        return int(found[1]) if abs(int(found[1])) < LIMIT else None
    if power := re.fullmatch(r"(?:(\d\d?) *\*\* *|1e)(\d\d?)", text):
        value: int = int(power[1] or 10) ** int(power[2])
        return value if value < LIMIT else None
    if syntax.has("literal", node) and re.fullmatch(r"""(['"])[^\\'"]*\1""", text):
        return text_code(text[1:-1])
    return {"true": 1, "false": 0}.get(text.lower())


def split(syntax: Syntax, node: Node) -> tuple[list[str], list[Node]]:
    """Its operators and operands, or none if a formula cannot express it."""
    operands = node.named_children
    if node.type == "parenthesized_expression" and len(operands) == 1:
        return [], operands
    if CALL.fullmatch(node.type):
        name, operands = syntax.callee(node).lower(), node.children[-1].named_children
        fits = (name, len(operands)) in (("min", 2), ("max", 2), ("abs", 1))
        return ([name], operands) if fits else ([], [])
    if not re.search("binary|unary|comparison|boolean_op|not_op", node.type):
        return [], []
    names = [SPELLINGS.get(each.type, each.type) for each in node.children if not each.is_named]
    if len(operands) == 1:
        return (names, operands) if names in (["not"], ["-"]) else ([], [])
    fits = len(names) == len(operands) - 1 and all(name in OPERATORS for name in names)
    return (names, operands) if fits else ([], [])


def _joined(names: list[str], operands: list[Formula]) -> Formula:
    first = operands[0]
    if len(operands) == 1:
        if names == ["-"]:
            return -first if isinstance(first, int) else Operation("-", 0, first)
        return first if not names else negated(first) if names == ["not"] else absolute(first)
    whole = Operation(names[0], first, operands[1])
    return whole if len(names) == 1 else Operation("and", whole, _joined(names[1:], operands[1:]))
