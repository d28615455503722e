"""The functions and classes that a kata's calls need, and their types.

Types come from the solution's annotations or, where there are none, from the cases' literals.
"""

import ast
import builtins
import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from grader.load.kata.cases import Case
from grader.load.kata.kata import Kata
from grader.load.kata.listing import STUBS
from grader.load.values import parse_python, read_value, value_of, written
from grader.load.yaml.tree import read_text

CONSTRUCTOR = "__init__"
SYNONYMS = {"Sequence": "list", "Iterable": "list", "Mapping": "dict", "frozenset": "set"}
SYNONYMS |= {name.title(): name for name in ("list", "dict", "set", "tuple")}


class Type(NamedTuple):
    """Named as in Python. `long` is an `int` that needs 64 bits, and `Any` is a mixture."""

    name: str = ""  # Empty while nothing is known, as of an empty list's items.
    items: tuple["Type", ...] = ()
    optional: bool = False

    def __str__(self) -> str:
        inner = f"[{', '.join(map(str, self.items))}]" if self.items else ""
        return (self.name or "Any") + inner + (" | None" if self.optional else "")


class Signature(NamedTuple):
    name: str
    owner: str  # A method's class.
    parameters: dict[str, Type]
    returns: Type = Type()
    defaults: Mapping[str, str] = {}
    attribute: bool = False  # Whether it is read without being called.


Signatures = dict[tuple[str, str], Signature]  # By owner and name.


def stubs_of(kata: Kata) -> Path | None:
    """The file that gives its calls' signatures."""
    files = (kata.folder / STUBS, kata.solution)
    return next((p for p in files if p and p.suffix in (".py", ".pyi") and p.is_file()), None)


def read_signatures(source: Path | None, cases: Sequence[Case]) -> Signatures:
    """`source` is the solution or its stubs. Only what the cases use is taken from it."""
    declared: Signatures = {}
    with contextlib.suppress(SyntaxError):  # Running the solution reports that.
        body = parse_python(read_text(source)).body if source else []
        declared = {(each.owner, each.name): each for each in _declared(body, "")}
    found: Signatures = {}
    for case in cases:
        if case.input.kind.returns_value:
            _add_uses(case, declared, found)
    return found


def as_stubs(signatures: Signatures) -> str:
    """What `read_signatures` needs in place of the solution."""
    lines = []
    for owner in dict.fromkeys(owner for owner, _ in signatures):
        lines += [f"class {owner}:"] if owner else []
        for each in (each for each in signatures.values() if each.owner == owner):
            parameters = ["self"] if owner else []
            for name, kind in each.parameters.items():
                default = f" = {each.defaults[name]}" if name in each.defaults else ""
                parameters.append(f"{name}: {kind}{default}")
            stub = f"def {each.name}({', '.join(parameters)}) -> {each.returns}: ..."
            lines.append(f"    {stub}" if owner else stub)
    return "".join(f"{line}\n" for line in lines)


def members_used(cases: Sequence[Case]) -> set[str]:
    """Every name after a dot, whether or not its class is known."""
    nodes = (node for case in cases for node in ast.walk(parse_python(case.input.code)))
    return {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def spellings(name: str) -> dict[str, str]:
    """The name in each style that a language may prefer."""
    snake = re.sub(r"(?<=[a-z\d])(?=[A-Z])", "_", name).lower()
    capitals = "".join(word[:1].upper() + word[1:] for word in snake.split("_"))
    return {"snake": snake, "camel": capitals[:1].lower() + capitals[1:], "capitals": capitals}


def type_of(value: Any) -> Type:
    if isinstance(value, dict):
        return Type("dict", (_common(value), _common(value.values())))
    if isinstance(value, tuple):
        return Type("tuple", tuple(map(type_of, value)))
    if isinstance(value, list | set):
        return Type(type(value).__name__, (_common(value),))
    if isinstance(value, int) and not -(2**31) <= value < 2**31:
        return Type("long")
    return Type("None" if value is None else type(value).__name__)


def _common(values: Any) -> Type:
    found = Type()
    for kind in dict.fromkeys(map(type_of, values)):
        found = _common_type(found, kind)
    return found


def _common_type(first: Type, second: Type) -> Type:
    """The narrowest type that holds both."""
    names, optional = {first.name, second.name}, first.optional or second.optional
    if not (first.name and second.name):
        return first if first.name else second
    if "None" in names and len(names) == 2:
        return (second if first.name == "None" else first)._replace(optional=True)
    if len(names) == 1 and len(first.items) == len(second.items):
        return Type(first.name, tuple(map(_common_type, first.items, second.items)), optional)
    if names <= {"int", "long", "float"}:
        return Type("float" if "float" in names else "long", (), optional)
    if names <= {"list", "tuple"}:
        item = Type()
        for each in (*first.items, *second.items):
            item = _common_type(item, each)
        return Type("list", (item,), optional)
    return Type("Any")


def _declared(body: list[ast.stmt], owner: str) -> Iterator[Signature]:
    for node in body:
        if isinstance(node, ast.ClassDef) and not owner:
            yield Signature(CONSTRUCTOR, node.name, {})
            yield from _declared(node.body, node.name)
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda) and not owner:
            parameters = {each.arg: Type() for each in node.value.args.args}
            yield Signature(ast.unparse(node.targets[0]), "", parameters)
        elif isinstance(node, ast.FunctionDef):
            given = [*node.args.posonlyargs, *node.args.args][1 if owner else 0 :]
            parameters = {each.arg: _annotated(each.annotation) for each in given}
            defaults = zip(reversed(parameters), reversed(node.args.defaults), strict=False)
            texts = {name: _literal_or_none(default) for name, default in defaults}
            yield Signature(node.name, owner, parameters, _annotated(node.returns), texts)


def _literal_or_none(node: ast.expr) -> str:
    try:
        return written(value_of(node))
    except (ValueError, TypeError):
        return "None"


def _annotated(node: ast.expr | None) -> Type:
    match node:
        case ast.Constant(None):
            return Type("None")
        case ast.Constant(str(name)) | ast.Name(name) | ast.Attribute(attr=name):
            name = SYNONYMS.get(name, name)
            return Type(name, (Type(),) * {"list": 1, "set": 1, "dict": 2}.get(name, 0))
        case ast.BinOp(left, ast.BitOr(), right):
            return _common_type(_annotated(left), _annotated(right))
        case ast.Subscript(outer, inner):
            name, nodes = _annotated(outer).name, getattr(inner, "elts", [inner])
            items = tuple(map(_annotated, nodes))
            if name in ("Optional", "Union"):
                return _common_type(items[0], items[-1] if name == "Union" else Type("None"))
            if isinstance(nodes[-1], ast.Constant) and nodes[-1].value is ...:
                return Type("list", items[:1])
            return Type(name, items)
    return Type()


def _add_uses(case: Case, declared: Signatures, found: Signatures) -> None:
    """Adds what one case shows to `found`."""
    tree = parse_python(case.input.code)
    variables: dict[str, Type] = {}
    nodes = list(ast.walk(tree))
    local = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.alias)}
    called = {node.func.id for node in nodes if _calls_a_name(node)}  # type: ignore[attr-defined]
    bound = local | {getattr(node, "arg", "") for node in nodes if isinstance(node, ast.arg)}
    bound |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    read = {node.id for node in nodes if isinstance(node, ast.Name)} - (bound - called)
    defined = {owner or name for owner, name in declared}
    own = {name for name in read if name in defined or not hasattr(builtins, name)}
    own = own or called  # A case that names nothing else is about the student's own `sum`.

    def use(owner: str, name: str, arguments: list[ast.expr] | None, result: Type) -> Type:
        types = [visit(argument, Type()) for argument in arguments or ()]
        known = found.get((owner, name)) or declared.get((owner, name))
        known = known or Signature(name, owner, {})
        parameters = dict(known.parameters)
        for place, kind in enumerate(types):
            key = [*parameters, f"argument{place + 1}"][min(place, len(parameters))]
            parameters[key] = _common_type(parameters.get(key, Type()), kind)
        returns = _common_type(known.returns, result)
        found[owner, name] = known._replace(
            parameters=parameters, returns=returns, attribute=arguments is None
        )
        return returns

    def visit(node: ast.AST, result: Type) -> Type:
        with contextlib.suppress(ValueError, TypeError):
            return type_of(value_of(node))  # type: ignore[arg-type]
        match node:
            case ast.Name(name) if hasattr(builtins, name) and ("", name) in declared:
                found.setdefault(("", name), declared["", name])  # As in `map(abs, numbers)`.
            case ast.Name(name):
                return variables.get(name, Type())
            case ast.Assign([ast.Name(name)], value):
                variables[name] = visit(value, Type())
            case ast.Call(ast.Name(name), arguments) if name in own - local:
                if (name, CONSTRUCTOR) in declared or (
                    name[0].isupper() and ("", name) not in declared
                ):
                    use(name, CONSTRUCTOR, arguments, Type("None"))
                    return Type(name)
                return use("", name, arguments, result)
            case ast.Call(ast.Attribute(receiver, name)) | ast.Attribute(receiver, name):
                owner = visit(receiver, Type()).name
                if (owner, CONSTRUCTOR) in found or (owner, CONSTRUCTOR) in declared:
                    return use(owner, name, getattr(node, "args", None), result)
                for argument in getattr(node, "args", ()):
                    visit(argument, Type())
            case _:
                for child in ast.iter_child_nodes(node):
                    visit(child, Type())
        return Type()

    answer = Type()
    with contextlib.suppress(ValueError):
        answer = type_of(read_value(case.expected.output.text() if case.expected else ""))
    for statement in tree.body[:-1]:
        visit(statement, Type())
    visit(getattr(tree.body[-1], "value", tree.body[-1]), answer)


def _calls_a_name(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
