"""The placeholders with which test data write a number that has no exact decimal."""

import ast
import math
import operator
from collections.abc import Callable

from grader.load.values import parse_python

CONSTANTS = {"pi": math.pi, "e": math.e}
FUNCTIONS = {"ln": math.log, "sqrt": math.sqrt}
OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
LONGEST = 40


def value_of(text: str) -> float:
    """Of a formula such as `ln(2)/2`. Raises ValueError at any other text, also a plain number."""
    if len(text) > LONGEST or not any(name in text for name in (*CONSTANTS, *FUNCTIONS)):
        raise ValueError(text)
    try:
        match parse_python(text).body:
            case [ast.Expr(formula)]:
                return _value(formula)
    except (SyntaxError, ArithmeticError) as error:
        raise ValueError(text) from error
    raise ValueError(text)


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int(number) | float(number)):
            return float(number)
        case ast.Name(id=name) if name in CONSTANTS:
            return CONSTANTS[name]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand)
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in OPERATORS:
            return OPERATORS[type(sign)](_value(left), _value(right))
        case ast.Call(func=ast.Name(id=name), args=[argument]) if name in FUNCTIONS:
            return FUNCTIONS[name](_value(argument))
    raise ValueError(ast.unparse(node))
