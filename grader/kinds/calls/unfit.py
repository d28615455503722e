"""The cases that cannot be put to a program in some language, which is the kata's fault."""

import ast
import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from grader.errors import Fault
from grader.kinds.calls.signatures import Signature, Signatures, Type, read_signatures
from grader.kinds.calls.steps import Unfit, literal_steps, steps
from grader.load.kata.cases import Case
from grader.load.languages.harnesses import Harness, harness_for
from grader.load.languages.table import Language
from grader.load.values import MOST_DEPTH, parse_python, read_value, value_of
from grader.messages import N_, _

LACKS = {
    "raises": N_("{language} cannot take an exception."),
    "classes": N_("{language} cannot take an object."),
    "dict": N_("{language} cannot take a dict."),
    "set": N_("{language} cannot take a set."),
    "nesting": N_("{language} cannot take a list inside a list."),
    "mixture": N_("{language} cannot take values of different types in one list or dict."),
    "records": N_("{language} cannot take values of different types in one tuple."),
    "optional": N_("{language} cannot take None in place of a number, in `{code}`."),
    "overloads": N_("{language} cannot take values of different types in one place, in `{code}`."),
    "references": N_("{language} cannot take a call that changes a number or a string in place."),
    "big": N_("{language} cannot take a whole number beyond 64 bits."),
    "type": N_("{language} cannot take a value of the type {code}."),
    "code": N_("{language} cannot take `{code}`, which only Python can run."),
    "library": N_("{language} cannot take a call of the library's own `{code}`."),
}
NUMBERS = ("int", "long", "float", "bool")


def unfit_cases(
    cases: Sequence[Case], language: Language, signatures: Callable[[], Signatures]
) -> list[Fault]:
    if not cases:
        return []
    harness, faults = harness_for(language.id), []
    for case in cases:
        if _nests_too_deeply(case):
            told = _("its value nests more than {most} deep, which is the limit", most=MOST_DEPTH)
            faults.append(case.fault(f"{told}."))
        elif unfit := _unfit(case, harness, signatures):
            faults.append(fault(case, language, unfit))
    if faults or "mixture" not in harness.lacks:
        return faults
    for signature in read_signatures(None, cases).values():
        if lack := _lack_of_one_type(signature, harness.lacks):
            name = signature.name
            case = next((each for each in cases if name in each.input.code), cases[0])
            faults.append(fault(case, language, Unfit(lack, name)))
    return faults


def fault(case: Case, language: Language, unfit: Unfit) -> Fault:
    hidden = N_("{language} cannot take all that it holds.")
    what = _(hidden if case.hidden else LACKS[unfit.lack], language=language.name, code=unfit.code)
    advice = _("Change the case, or list `languages` in kata.yaml without `{id}`.", id=language.id)
    return case.fault(f"{what} {advice}")


def _unfit(case: Case, harness: Harness, signatures: Callable[[], Signatures]) -> Unfit | None:
    answer = case.expected.output.text() if case.expected and not case.raised else ""
    if "references" in harness.lacks and answer and _changes_a_constant(case.input.code, answer):
        return Unfit("references")
    if harness.native:
        return None
    try:
        steps(case.input.code, signatures(), harness.lacks)
        if answer:
            literal_steps(read_value(answer), harness.lacks)
    except Unfit as unfit:
        return unfit
    return Unfit("raises") if case.raised and "raises" in harness.lacks else None


def _changes_a_constant(call: str, answer: str) -> bool:
    """As `x = 1; bump(x); x` must, to give 2."""
    if "=" not in call:
        return False
    *statements, last = parse_python(call).body
    constants: dict[str, Any] = {}
    for statement in statements:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Constant() | ast.UnaryOp(_, ast.Constant())):
                constants[name] = statement.value
            case ast.Assign([ast.Name(name)]):
                constants.pop(name, None)
            case _ if not isinstance(statement, ast.Expr):
                return False
    if any(isinstance(node, ast.NamedExpr) for each in statements for node in ast.walk(each)):
        return False
    assert isinstance(last, ast.Expr)
    parts = getattr(last.value, "elts", [last.value])
    with contextlib.suppress(ValueError, TypeError):
        expected = read_value(answer) if parts[0:1] != [last.value] else [read_value(answer)]
        pairs = zip(
            (constants.get(getattr(part, "id", "")) for part in parts), expected, strict=False
        )
        return any(node and value_of(node) != value for node, value in pairs)
    return False


def _nests_too_deeply(case: Case) -> bool:
    text = case.expected.output.text() if case.expected and not case.raised else ""
    if sum(map(text.count, "([{")) <= MOST_DEPTH:
        return False
    level = [read_value(text)]
    for _depth in range(MOST_DEPTH):
        level = [item for value in level for item in _items(value)]
    return any(isinstance(value, list | tuple | set | dict) for value in level)


def _items(value: Any) -> Iterator[Any]:
    if isinstance(value, list | tuple | set | dict):
        yield from value
    if isinstance(value, dict):
        yield from value.values()


def _lack_of_one_type(signature: Signature, lacks: Sequence[str]) -> str:
    """Each case may be possible alone, while no one function can satisfy them all."""
    given = [part for kind in signature.parameters.values() for part in _parts(kind)]
    returned = list(_parts(signature.returns))
    if "optional" in lacks and any(t.optional and t.name in NUMBERS for t in (*given, *returned)):
        return "optional"
    takes_any, gives_any = (any(t.name == "Any" for t in kinds) for kinds in (given, returned))
    if "overloads" in lacks:
        return "overloads" if takes_any or gives_any else ""
    return "overloads" if gives_any and not (takes_any or signature.owner) else ""


def _parts(kind: Type) -> Iterator[Type]:
    yield kind
    for item in kind.items:
        yield from _parts(item)
