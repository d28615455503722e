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
STRANGERS = object(), -7.25e99, "\0?"
EQUALITIES = "Equal", "AlmostEqual", "SequenceEqual", "DictEqual", "CountEqual"  # After `assert`.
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
        self.noticed: dict[str, object] = {}  # For the `end` event of the test under way.
        self._discerning: set[type] = set()
        hooks = {"@Eq": self.equal, "@In": self.within, "@answering": self.check_asker}
        vars(builtins).update(hooks)

    def instrumented(self, tree: Node) -> Node:
        """The tests' code, made to show its comparisons, and who calls its own answers."""
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and self.oracle.fullmatch(node.name):
                call = ast.Expr(ast.Call(ast.Name("@answering", ast.Load()), [], []))
                node.body.insert(ast.get_docstring(node) is not None, _placed(call, node))
        _Comparisons().visit(tree)
        return tree

    def watch_assertions(self, case: Any) -> None:
        """`case` is unittest's TestCase."""

        def watched(assertion: Any, check: Callable[[Any, Any], None]) -> Any:
            def checked(test: Any, *given: Any, **named: Any) -> None:
                assertion(test, *given, **named)
                check(*(*given, *named.values())[:2])

            return checked

        for name in EQUALITIES:
            assertion = getattr(case, f"assert{name}")
            setattr(case, f"assert{name}", watched(assertion, self._check_equal))
        case.assertIn = watched(case.assertIn, self._check_within)

    def equal(self, left: Any, right: Any) -> Any:
        result = left == right
        if _is_yes(result):
            self._check_equal(left, right)
        return result

    def within(self, item: Any, items: Any) -> bool:
        if result := item in items:
            self._check_within(item, items)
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

    def _check_within(self, item: Any, items: Any) -> None:
        if type(items) in (list, tuple) and not any(each is item for each in items):
            for each in items[:MOST_ITEMS]:
                self._check_equal(item, each)

    def _check_equal(self, left: Any, right: Any, depth: int = MOST_DEPTH) -> None:
        if left is right:
            return
        if depth and type(left) is type(right) and type(left) in CONTAINERS:
            is_dict = type(left) is dict
            pairs = (
                ((left[k], right.get(k)) for k in left)
                if is_dict
                else zip(left, right, strict=False)
            )
            for one, other in itertools.islice(pairs, MOST_ITEMS):
                self._check_equal(one, other, depth - 1)
        for suspect, other in ((left, right), (right, left)):
            if self._is_students(suspect):
                is_stranger = not self._is_students(other)
                if _claims(suspect, *STRANGERS) if is_stranger else self._equals_all(suspect):
                    name = type(suspect).__name__
                    self.noticed = {"always_equal": name, "to_stranger": is_stranger}

    def _equals_all(self, suspect: object) -> bool:
        """One that is careless with strangers may still tell its own class's objects apart."""
        kind = type(suspect)
        if kind not in self._discerning and _claims(suspect, *STRANGERS):
            try:
                blank = object.__new__(kind)
            except TypeError:  # It inherits from a built-in class.
                return True
            if _claims(suspect, blank):
                return True
        self._discerning.add(kind)
        return False

    def _is_students(self, value: object) -> bool:
        kind = type(value)
        if kind.__module__ == "unittest.mock":
            return not self.tests_use_mocks
        file = _file_of(kind.__eq__)
        return file in self.work or file.startswith("<string")


class _Comparisons(ast.NodeTransformer):
    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        hook = "@" + "".join(type(each).__name__ for each in node.ops)
        if hook not in ("@Eq", "@In"):
            return node
        call = _placed(ast.Call(ast.Name(hook, ast.Load()), [], []), node)
        call.args = [node.left, *node.comparators]
        return call


def _claims(suspect: object, *others: object) -> bool:
    try:
        return all(_is_yes(suspect == other) for other in others)
    except Exception:
        return False


def _is_yes(result: object) -> bool:
    """An array's comparison has no one truth."""
    return isinstance(result, int) and result != 0


def _placed(new: Node, at: ast.AST) -> Node:
    for each in ast.walk(new):
        ast.copy_location(each, at)
    return new


def _file_of(value: object) -> str:
    return value.__code__.co_filename if type(value) is FunctionType else ""
