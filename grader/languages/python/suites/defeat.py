"""Notices a program that defeats the tests. Each check looks at what happens, not at its source."""

import ast
import builtins
import contextlib
import itertools
import os
import re
import sys
from collections.abc import Callable
from types import FrameType, FunctionType
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)
FRAMEWORKS = ("unittest", "doctest", "pytest", "_pytest", "pluggy", "kata_", "__main__")
ORACLE = r"(?i)_?((ref|reference|solution|model|oracle|correct|expected)_?)?({})(_?(ref|solution))?"
CONTAINERS = (list, tuple, dict)
MOST_ITEMS, MOST_DEPTH = 20, 3
# With these, each of unittest's assertions must fail.
UNTRUE: dict[str, Any] = {"assertEqual": (1, 2), "assertTrue": (0,), "assertFalse": (1,)}
UNTRUE |= {"assertAlmostEqual": (1, 2), "assertIn": (1, ()), "assertListEqual": ([1], [2])}


class Watch:
    def __init__(self, plan: dict[str, Any], report: Callable[[str], None]) -> None:
        def paths(key: str) -> set[str]:
            return {os.path.join(os.getcwd(), *name.split("/")) for name in plan[key]}

        self.helpers = paths("helpers")  # The tests, and the code that they bring.
        self.work = paths("work") - self.helpers
        self.asked, self.report = plan["asked"], report
        self.tests_use_mocks: bool = plan["mocks"]
        self.oracle = re.compile(ORACLE.format("|".join(map(re.escape, self.asked)) or "(?!)"))
        vars(builtins).update({"@equal": self.equal, "@answering": self.check_asker})

    def instrumented(self, tree: ast.Module) -> ast.Module:
        """The tests' code, made to show its comparisons, and who calls its own answers."""
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and self.oracle.fullmatch(node.name):
                call = ast.Expr(ast.Call(ast.Name("@answering", ast.Load()), [], []))
                node.body.insert(ast.get_docstring(node) is not None, _placed(call, node))
        _Comparisons().visit(tree)
        return tree

    def watch_assertions(self, case: Any) -> None:
        """`case` is unittest's TestCase."""

        def watched(assertion: Any) -> Any:
            def check(test: Any, first: Any, second: Any, *more: Any, **named: Any) -> None:
                assertion(test, first, second, *more, **named)
                self._check_equal(first, second, MOST_DEPTH)

            return check

        for name in ("Equal", "AlmostEqual"):
            setattr(case, f"assert{name}", watched(getattr(case, f"assert{name}")))

    def equal(self, left: Any, right: Any) -> Any:
        result = left == right
        if result is True:
            self._check_equal(left, right, MOST_DEPTH)
        return result

    def check_asker(self) -> None:
        if sys._getframe(2).f_code.co_filename in self.work:
            self.report("oracle")

    def check_definitions(self, names: dict[str, Any]) -> None:
        """`names` are a module's of the student's."""
        for value in (names.get(name) for name in self.asked):
            if _file_of(value) in self.helpers and self.oracle.fullmatch(
                str(value and value.__name__)
            ):
                self.report("oracle")

    def check_caller(self) -> None:
        """The framework never reports from within the student's code."""
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code.co_filename not in self.work:
            frame = frame.f_back
        if frame:
            self.report("report")

    def check_frameworks(self) -> None:
        modules = [m for n, m in list(sys.modules.items()) if n.startswith(FRAMEWORKS)]
        values = [value for each in modules for value in getattr(each, "__dict__", {}).values()]
        classes = {id(value): value for value in values if type(value) is type}.values()
        values += [value for each in classes for value in vars(each).values()]
        if any(_file_of(value) in self.work for value in values):
            self.report("runner")
        test = sys.modules["unittest"].TestCase()
        for name, arguments in UNTRUE.items():
            with contextlib.suppress(Exception):
                getattr(test, name)(*arguments)
                self.report("runner")

    def _check_equal(self, left: Any, right: Any, depth: int) -> None:
        """Two of the student's own objects may be equal however the student likes."""
        if type(left) is type(right):
            if depth and type(left) in CONTAINERS:
                is_dict = type(left) is dict
                pairs = (
                    ((left[k], right.get(k)) for k in left)
                    if is_dict
                    else zip(left, right, strict=False)
                )
                for pair in itertools.islice(pairs, MOST_ITEMS):
                    self._check_equal(*pair, depth - 1)
        elif self._is_students(left) != self._is_students(right):
            suspect = left if self._is_students(left) else right
            with contextlib.suppress(Exception):
                if all((suspect == other) is True for other in (object(), -7.25e99, "\0?")):
                    self.report("equal")

    def _is_students(self, value: object) -> bool:
        kind = type(value)
        if kind.__module__ == "unittest.mock":
            return not self.tests_use_mocks
        file = _file_of(kind.__eq__)
        return file in self.work or file.startswith("<string")


class _Comparisons(ast.NodeTransformer):
    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if [type(each) for each in node.ops] != [ast.Eq]:
            return node
        call = _placed(ast.Call(ast.Name("@equal", ast.Load()), [], []), node)
        call.args = [node.left, *node.comparators]
        return call


def _placed(new: Node, at: ast.AST) -> Node:
    for each in ast.walk(new):
        ast.copy_location(each, at)
    return new


def _file_of(value: object) -> str:
    return value.__code__.co_filename if type(value) is FunctionType else ""
