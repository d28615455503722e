"""A call as the words that other languages' harnesses read, in prefix order.

N  T  F  I 12  D 1.5  S x<hex>      None, True, False, and numbers and UTF-8 text
L n items  E n items  M n pairs     a list or tuple, a set, a dict
V name  = name value                a variable, and a statement that sets one
X names n arguments                 a function, by its spellings with commas between
K names n arguments                 a constructor
O names n object arguments          a method
A names 0 object                    an attribute
. value                             the last expression, which alone may raise
"""

import ast
import builtins
import contextlib
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from grader.kinds.calls.signatures import CONSTRUCTOR, Signatures, spellings
from grader.load.values import parse_python, value_of


class Unfit(Exception):
    """A language cannot take a call, or its answer."""

    def __init__(self, lack: str, code: str = "") -> None:
        self.lack = lack  # A key of `LACKS` in unfit.py.
        self.code = code  # The part of the call that it is about.


def steps(call: str, signatures: Signatures, lacks: Sequence[str]) -> list[str]:
    variables = set()

    def invoke(code: str, name: str, receiver: list[ast.expr], given: list[ast.expr]) -> list[str]:
        if code != "X" and "classes" in lacks:
            raise Unfit("classes")
        inner = [word for node in (*receiver, *given) for word in expression(node)]
        return [code, ",".join(names_for(name)), str(len(given)), *inner]

    def expression(node: ast.expr) -> list[str]:
        with contextlib.suppress(ValueError, TypeError):
            return literal_steps(value_of(node), lacks)
        match node:
            case ast.Name(name) if name in variables:
                return ["V", name]
            case ast.Call(ast.Name(name), given, []) if (name, CONSTRUCTOR) in signatures:
                return invoke("K", name, [], given)
            case ast.Call(ast.Name(name), given, []):
                if ("", name) in signatures or not hasattr(builtins, name):
                    return invoke("X", name, [], given)
            case ast.Call(ast.Attribute(receiver, name), given, []) if is_member(name):
                return invoke("O", name, [receiver], given)
            case ast.Attribute(receiver, name) if is_member(name):
                return invoke("A", name, [receiver], [])
            case ast.List(items) | ast.Tuple(items):
                return ["L", str(len(items)), *(w for item in items for w in expression(item))]
        raise Unfit("code", ast.unparse(node)[:60])

    def is_member(name: str) -> bool:
        builtin = any(hasattr(kind, name) for kind in (str, list, dict, set))
        return not builtin or any(owner and name == known for owner, known in signatures)

    *statements, last = parse_python(call).body
    words = []
    for statement in (*statements, last):
        match statement:
            case ast.Assign([ast.Name(name)], value):
                words += ["=", name, *expression(value)]
                variables.add(name)
            case ast.Expr(value):
                words += [".", *expression(value)] if statement is last else expression(value)
            case _:
                raise Unfit("code", ast.unparse(statement)[:60])
    return words


def literal_steps(value: Any, lacks: Sequence[str]) -> list[str]:
    return list(_literal(value, lacks))


def names_for(name: str) -> list[str]:
    """As the case spells it first. A keyword of the language takes an underscore."""
    styles = [name, *spellings(name).values()]
    return list(dict.fromkeys([*styles, *(f"{each}_" for each in styles)]))


def names_asked_for(signatures: Signatures) -> set[str]:
    """Every spelling of every function, method and class."""
    return {each for key in signatures for name in key if name for each in names_for(name)}


def _literal(value: Any, lacks: Sequence[str]) -> Iterator[str]:
    if value is None or isinstance(value, bool):
        yield {None: "N", True: "T", False: "F"}[value]
    elif isinstance(value, int):
        if "big" in lacks and not -(2**63) <= value < 2**64:
            raise Unfit("big")
        yield from ("I", str(value))
    elif isinstance(value, float):
        yield from ("D", repr(value).replace("inf", "Infinity").replace("nan", "NaN"))
    elif isinstance(value, str):
        yield from ("S", "x" + value.encode(errors="replace").hex())
    elif isinstance(value, list | tuple | set | dict):
        _require_fit(value, lacks)
        yield from ({dict: "M", set: "E"}.get(type(value), "L"), str(len(value)))
        for item in sorted(value, key=repr) if isinstance(value, set) else value:
            yield from _literal(item, lacks)
            if isinstance(value, dict):
                yield from _literal(value[item], lacks)
    else:
        raise Unfit("type", type(value).__name__)


def _require_fit(items: Collection[Any], lacks: Sequence[str]) -> None:
    columns = [items, items.values()] if isinstance(items, dict) else [items]
    holds = {
        "dict": isinstance(items, dict),
        "set": isinstance(items, set),
        "nesting": any(isinstance(item, list | tuple) for item in items),
        "mixture": not isinstance(items, tuple) and any(map(_is_mixed, columns)),
        "records": _is_mixed([0 if isinstance(item, bool) else item for item in items]),
    }
    if lacking := next((name for name in lacks if holds.get(name)), None):
        raise Unfit(lacking)


def _is_mixed(items: Collection[Any]) -> bool:
    alike: dict[type, type] = {int: float, tuple: list}
    return len({alike.get(type(item), type(item)) for item in items if item is not None}) > 1
