"""The values that calls return, written as Python literals whatever the language."""

import ast
import math
import sys
import threading
import warnings
from typing import Any

WORDS = {"true": True, "false": False, "null": None}
MOST_DEPTH = 150  # Of lists inside lists. Each harness has the same limit.
MOST_DIGITS = 100_000  # Reading a whole number takes the square of its length.
# Python 3.11 has one count of depth for the trees of all threads, and one list of warning filters.
_PARSING = threading.Lock()

if 0 < getattr(sys, "get_int_max_str_digits", int)() < MOST_DIGITS:
    sys.set_int_max_str_digits(MOST_DIGITS)


class Literal:
    """A value for YAML to write so that Python reads it alike."""

    def __init__(self, value: object) -> None:
        self.value = value


def parse_python(text: str) -> ast.Module:
    """Raises SyntaxError, whatever is wrong with it."""
    try:
        with _PARSING, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # As for the `\d` in a string.
            return ast.parse(text)  # noqa: TID251
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError("it nests too deeply, or holds a null character") from error


def read_value(text: str) -> Any:
    """Raises ValueError unless the text is a literal."""
    try:
        match parse_python(text.strip()).body:
            case [ast.Expr(node)]:
                return value_of(node)
    except (SyntaxError, TypeError, RecursionError) as error:
        raise ValueError(text) from error
    raise ValueError(text)


def value_of(node: ast.expr | None) -> Any:
    match node:
        case ast.Constant(value) if value is not ...:
            return value
        case ast.List(items):
            return list(map(value_of, items))
        case ast.Tuple(items):
            return tuple(map(value_of, items))
        case ast.Set(items):
            return set(map(_key_of, items))
        case ast.Dict(keys, values):
            return dict(zip(map(_key_of, keys), map(value_of, values), strict=True))
        case ast.Name(word) if word in WORDS:
            return WORDS[word]
        case ast.Call(ast.Name("float"), [ast.Constant("nan" | "inf" | "-inf" as word)]):
            return float(word)
        case ast.UnaryOp() | ast.BinOp() | ast.Call():  # As in -1, 1+2j and set().
            return ast.literal_eval(node)
    raise ValueError("not a literal")


def _key_of(node: ast.expr | None) -> Any:
    """Other languages write a tuple as a list, even inside a set."""
    if isinstance(node, ast.List | ast.Tuple):
        return tuple(map(_key_of, node.elts))
    return value_of(node)


def written(value: Any) -> str:
    """As `repr`, but the same on every run, and always read back by `read_value`."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{written(k)}: {written(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(written, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, set) and value:
        return "{" + ", ".join(sorted(map(written, value))) + "}"
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    return repr(value)
