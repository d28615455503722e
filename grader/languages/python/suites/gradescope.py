"""Stands in for the package gradescope-utils, whose decorators only set a test's attributes."""

import functools
import os
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

PACKAGE = "gradescope_utils.autograder_utils"
HIDDEN = ("hidden", "after_due_date", "after_published")


def marks_of(test: Any) -> dict[str, Any]:
    weight, visibility = (getattr(test, f"__{name}__", None) for name in ("weight", "visibility"))
    return {"weight": weight, "hidden": visibility in HIDDEN}


def forget_score(test: Any) -> None:
    getattr(getattr(test, "__func__", test), "__dict__", {}).pop("__score__", None)


def _marking(name: str, default: object = None) -> Callable[..., Any]:
    def decorator(*values: object, **named: object) -> Callable[[Any], Any]:
        def mark(test: Any) -> Any:
            setattr(test, f"__{name}__", [*values, *named.values(), default][0])
            return test

        return mark

    return decorator


def _with_setter(test: Any, parameter: str, attribute: str) -> Any:
    @functools.wraps(test)
    def run(*arguments: Any, **named: Any) -> Any:
        named[parameter] = lambda value: setattr(run, attribute, value)
        return test(*arguments, **named)

    return run


def partial_credit(weight: float) -> Callable[[Any], Any]:
    return lambda test: _marking("weight")(weight)(_with_setter(test, "set_score", "__score__"))


def leaderboard(*_: object, **__: object) -> Callable[[Any], Any]:
    return lambda test: _with_setter(test, "set_leaderboard_value", "__leaderboard_value__")


def check_submitted_files(paths: Sequence[str], base: str = "") -> list[str]:
    return [path for path in paths if not os.path.isfile(path)]


def install() -> None:
    decorators = {name: _marking(name) for name in ("weight", "number", "visibility", "tags")}
    decorators |= {"hide_errors": _marking("hide_errors", "Test failed")}
    contents: dict[str, dict[str, Any]] = {
        "gradescope_utils": {},
        PACKAGE: {},
        f"{PACKAGE}.decorators": {
            **decorators,
            "partial_credit": partial_credit,
            "leaderboard": leaderboard,
        },
        f"{PACKAGE}.files": {"check_submitted_files": check_submitted_files},
        f"{PACKAGE}.json_test_runner": {
            "JSONTestRunner": None
        },  # Only a course's own main uses it.
    }
    for name, names in contents.items():
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(names, __path__=[])
        parent, _, last = name.rpartition(".")
        if parent:
            setattr(sys.modules[parent], last, module)
