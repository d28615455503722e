"""Imports a student's files for the tests, so that what is unfinished costs as little as it can."""

import ast
import dis
import os
import sys
from collections.abc import Iterator, Sequence
from importlib.machinery import BuiltinImporter, ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from types import CodeType, FrameType, ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.languages.python.suites.defeat import Watch
    from grader.languages.python.top_level import TopLevel, compiled
else:
    from kata_defeat import Watch
    from kata_top_level import TopLevel, compiled

HOME = os.getcwd()


class Importer:
    """It also gives the tests the main file, whatever it is called, under their name for it."""

    def __init__(self, plan: dict[str, Any], watch: Watch, stands_in: bool) -> None:
        self.plan, self.watch, self.stands_in = plan, watch, stands_in
        self.top_level = TopLevel()
        self.is_testing = False  # Once it is, an import is a test's own business.
        self.used: list[str] = []  # The missing names that the test has touched.
        self.lenient: list[dict[str, Any]] = []  # The names of modules that give `absent` ones.
        self.libraries = list(sys.path)
        self.names = {os.path.splitext(part)[0] for n in plan["work"] for part in n.split("/")}

    def install(self) -> None:
        """After the framework has been imported, so that no file of the student's replaces it."""
        sys.modules.pop(self.plan["module"], None)
        finders: list[Any] = sys.meta_path  # pytest's own comes first, to rewrite assertions.
        finders.insert(finders.index(BuiltinImporter), self)
        finders += [StandIns(self)] if self.stands_in else []
        sys.path[:0] = map(absolute, self.plan["path"])
        sys.path += [os.path.dirname(absolute(name)) for name in self.plan["tests"]]

    def find_spec(self, name: str, path: Sequence[str] | None, *_: Any) -> ModuleSpec | None:
        if name == self.plan["module"] and not self.stands_in:
            file = absolute(self.plan["main"])
            return spec_from_file_location(name, file, loader=Loader(name, file, self))
        if name.partition(".")[0] == self.plan["module"] and self.stands_in:
            return StandIns(self).find_spec(name)
        if not path and name in self.names and (spec := PathFinder.find_spec(name, self.libraries)):
            return spec
        spec = PathFinder.find_spec(name, path)
        if not (spec and spec.origin in self.watch.work | self.watch.helpers):
            return None
        spec.loader = Loader(name, str(spec.origin), self)
        return spec

    def start_test(self) -> None:
        self.is_testing = True
        self.used.clear()
        while self.lenient:  # A test may look through a module's functions.
            self.lenient.pop().pop("__getattr__", None)

    def missing_name(self, test: Any) -> str:
        """One that the test needs, though it may have caught the error or never called it."""
        code, names = getattr(test, "__code__", None), getattr(test, "__globals__", {})
        values = [names.get(name) for name in _globals_read(code)] if code else []
        return next(iter([*self.used, *(v.__name__ for v in values if type(v) is Missing)]), "")

    def absent(self, module: str, name: str, frame: FrameType) -> Any:
        """What a module gives for a name that it lacks."""
        if not name.startswith("__"):
            step = dis.opname[frame.f_code.co_code[frame.f_lasti]]
            is_tests = frame.f_code.co_filename in self.watch.helpers and not self.is_testing
            is_plain = step in ("IMPORT_FROM", "LOAD_ATTR", "LOAD_METHOD")
            if is_tests and is_plain and not _has_fallback(frame):
                return Missing(name, self)
        raise AttributeError(f"module '{module}' has no attribute '{name}'")


class Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, importer: Importer) -> None:
        super().__init__(name, path)
        self.importer = importer

    def exec_module(self, module: ModuleType) -> None:
        importer, names, source = self.importer, vars(module), self.get_data(self.path)
        if self.path in importer.watch.helpers:
            tree = importer.watch.instrumented(ast.parse(source, self.path))
            exec(compile(tree, self.path, "exec", dont_inherit=True), names)
            return
        if importer.is_testing:
            super().exec_module(module)
        else:
            importer.top_level.run(compiled(source, self.path), names)
        importer.watch.check_definitions(names)
        if "__getattr__" not in names and not importer.is_testing:
            names["__getattr__"] = lambda name: importer.absent(self.name, name, sys._getframe(1))
            importer.lenient.append(names)


class StandIns:
    """With no program to list the tests on, each of its modules has whatever is asked of it."""

    def __init__(self, importer: Importer) -> None:
        self.names = {importer.plan["module"], *importer.plan["imported"]}

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        loader: Any = self
        is_wanted = name.partition(".")[0] in self.names
        return ModuleSpec(name, loader, is_package=True) if is_wanted else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        from unittest import mock  # It is slow to import.

        def anything(name: str) -> Any:
            if name.startswith("__"):
                raise AttributeError(name)
            return mock.MagicMock(__name__=name)

        vars(module).update(__getattr__=anything)


class Missing:
    """Stands for a name that the tests import and the student has not written yet."""

    def __init__(self, name: str, importer: Importer) -> None:
        self.__name__, self._importer = name, importer

    def __call__(self, *_: Any, **__: Any) -> Any:
        if not self._importer.is_testing:
            return self
        self._importer.used.append(self.__name__)
        raise NameError(f"name '{self.__name__}' is not defined")

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("_", "pytest")):  # A framework is looking for tests.
            raise AttributeError(name)
        return self()

    def __mro_entries__(self, bases: object) -> tuple[type, ...]:
        return (type(self.__name__, (), {"__init__": self}),)

    def __repr__(self) -> str:
        return self.__name__


def absolute(name: str) -> str:
    return os.path.join(HOME, *name.split("/")) if name else HOME


def _globals_read(code: CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        yield from _globals_read(constant) if isinstance(constant, CodeType) else ()


def _has_fallback(frame: FrameType) -> bool:
    """Whether that line is in a `try` that goes on another way if it fails."""
    with open(frame.f_code.co_filename, "rb") as file:
        tries = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Try)]
    return any(
        node.lineno <= frame.f_lineno < handler.lineno
        and not isinstance(handler.body[-1], ast.Raise)
        for node in tries
        for handler in node.handlers[:1]
    )
