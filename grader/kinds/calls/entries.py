"""A call as a case of a cases file says it."""

import ast
from typing import Any

from grader.errors import suggestion
from grader.kinds.calls.returns import read_returns
from grader.load.kata.case_entry import NOTHING, CaseEntry
from grader.load.kata.cases import Case, Data, Expected, Input, InputKind
from grader.load.kata.kata import Store
from grader.load.languages.harnesses import languages_that_call, native_language
from grader.load.raised import Raised
from grader.load.values import Literal, parse_python, read_value, written
from grader.load.yaml.shapes import ANYTHING, CLASS, DATA, Field, one_or_map_of

CALL = InputKind("call", returns_value=True)
ANSWERS = ("returns", "returns_python", "raises")
KEYS = {
    "call": Field(DATA, "In place of running the program: a call, in Python's syntax."),
    "returns": Field(ANYTHING, "The call's value. Left out: taken from the solution."),
    "returns_python": Field(DATA, "The same as a Python literal, where YAML cannot hold it."),
    "raises": Field(one_or_map_of(CLASS), "The call's exception, or one for each language."),
}


def call_input(text: str) -> Input:
    return Input(NOTHING, kind=CALL, code=text.strip())


def read(entry: CaseEntry) -> tuple[Input, Expected | None]:
    entry.require_one_of(*ANSWERS)
    given = entry.input()._replace(kind=CALL, code=_call(entry))
    answer, printed, writes = _answer(entry), entry.data("output"), entry.files("writes")
    if not (answer or printed or writes):
        return given, None
    raises = entry.keys.get("raises")
    by_language = tuple(raises.items()) if isinstance(raises, dict) else ()
    return given, Expected(
        Data.of(answer.encode()), not answer, printed, by_language, writes=writes
    )


def write(case: Case, store: Store) -> dict[str, Any]:
    given, expected = case.input, case.answer
    keys: dict[str, Any] = {"call": given.code}
    keys |= store("input", given.stdin) if given.stdin.size else {}
    keys |= store("output", expected.printed) if expected.printed else {}
    if expected.raises:
        return keys | {"raises": dict(expected.raises)}
    return keys if expected.unchecked else keys | answer_keys(expected.text())


def answer_keys(answer: str) -> dict[str, Any]:
    """A call's answer, as a case says it."""
    if raised := Raised.read(answer):
        return {"raises": raised.name}
    value = read_value(answer)
    return {"returns": Literal(value)} if _suits_yaml(value) else {"returns_python": answer}


def _suits_yaml(value: object) -> bool:
    if isinstance(value, dict):
        return all(_suits_yaml(key) and _suits_yaml(each) for key, each in value.items())
    if isinstance(value, list):
        return all(map(_suits_yaml, value))
    if isinstance(value, str):
        return value.replace("\n", "").replace("\t", "").isprintable()
    return value is None or isinstance(value, int | float)


def _call(entry: CaseEntry) -> str:
    text: str = entry.keys["call"].strip()
    try:
        statements = parse_python(text).body
    except SyntaxError as error:
        detail = "" if entry.keys["hidden"] else f" ({error.msg})"
        entry.complain("call", f"its `call` is not valid Python{detail}.")
    else:
        if not (statements and isinstance(statements[-1], ast.Expr)):
            entry.complain("call", "its `call` must end with an expression, such as `f(1)`.")
    return text


def _answer(entry: CaseEntry) -> str:
    keys = entry.keys
    if "returns_python" in keys:
        try:
            return written(read_value(keys["returns_python"]))
        except ValueError:
            entry.complain("returns_python", "`returns_python` must be a Python literal.")
    if "raises" not in keys:
        return read_returns(entry.file_text)[keys["name"]] if "returns" in keys else ""
    if isinstance(keys["raises"], str):
        return str(Raised(keys["raises"]))
    for name in keys["raises"].keys() - languages_that_call():
        advice = suggestion(name, languages_that_call())
        entry.complain("raises", f"calls cannot be made in `{name}`. {advice}")
    return str(Raised(keys["raises"].get(native_language(), "Exception")))
