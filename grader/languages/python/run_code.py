"""Runs test code as the body of a function in the student's module. calls.py has loaded that."""

import ast
import builtins
import os
import sys
from typing import Any

FILE = "<test code>"


def as_function(name: str, student: dict[str, Any]) -> Any:
    with open(f"{os.path.dirname(__file__)}/{name}.txt", encoding="utf-8") as file:
        tree = ast.parse(file.read(), FILE)
    # A function cannot hold these.
    stars = [n for n in tree.body if isinstance(n, ast.ImportFrom) and n.names[0].name == "*"]
    usual = usual_names(tree, student)
    [main] = ast.parse(f"def main({', '.join(usual)}): pass").body
    assert isinstance(main, ast.FunctionDef)
    main.body += [node for node in tree.body if node not in stars]
    exec(compile(ast.Module([*stars], []), FILE, "exec", dont_inherit=True), student)
    made: dict[str, Any] = {}
    exec(compile(ast.Module([main], []), FILE, "exec", dont_inherit=True), student, made)
    return made["main"], usual


def usual_names(tree: ast.Module, student: dict[str, Any]) -> dict[str, Any]:
    """The standard modules that it uses, and built-ins that a line such as `sum = 0` hides."""
    found: dict[str, Any] = {"__name__": "__main__"}
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ast.Name(name)) if name in sys.stdlib_module_names:
                if name not in student and name not in stored(tree):
                    found[name] = __import__(name)
            case ast.Call(ast.Name(name)) if hasattr(builtins, name):
                if not callable(student.get(name, len)):
                    found[name] = getattr(builtins, name)
    return found


def stored(tree: ast.Module) -> set[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {node.id for node in names if isinstance(node.ctx, ast.Store)}


def run(name: str, student: dict[str, Any]) -> BaseException | None:
    """What ended it early, if anything did."""
    try:
        main, usual = as_function(name, student)
        main(**usual)
    except BaseException as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename != FILE:
            trace = trace.tb_next
        return error.with_traceback(trace)
    return None
