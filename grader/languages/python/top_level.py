"""Loads a student's file so that the code outside its functions can do no harm.

Each statement there is guarded: if it fails, the next still runs. One that never ends, or ends the
process, is found and left out by the grader. See kinds/calls/top_level.py.
"""

import ast
import builtins
import io
import os
import re
import warnings
from collections.abc import Callable, Collection, Iterator, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType, TracebackType
from typing import Any

MOST_FAILED_READS = 20
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
BINDINGS = (*DEFINITIONS, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)


class Abandoned(BaseException):
    """Ends a statement that goes on asking for input. `except Exception` does not catch it."""


class TopLevel:
    """Guarded code knows this object as `__top_level__`, and its globals as `__names__`."""

    def __init__(
        self, skipped: Collection[str] = (), announce: Callable[[str], object] = len
    ) -> None:
        """`announce` is given each statement's id as it begins, and nothing as it ends."""
        self.skipped, self.announce = skipped, announce
        self.errors: list[Exception] = []
        self.running = 0  # Guarded statements, one inside another.
        self.failed_reads = 0
        self.kept: dict[tuple[int, str], object] = {}

    def run(self, code: CodeType, names: dict[str, Any]) -> None:
        real = builtins.input

        def ask(*prompt: object) -> str:
            try:
                return real(*prompt)
            except Exception:
                self.failed_reads += 1
                self.check()
                raise

        names.update(__top_level__=self, __names__=names)
        builtins.input = ask
        try:
            exec(code, names)
        finally:
            if builtins.input is ask:
                builtins.input = real
        self.restore(names)

    def begin(self, statement: str) -> bool:
        if statement in self.skipped:
            return False
        self.announce(statement)
        return True

    def __enter__(self) -> None:
        self.running += 1
        self.failed_reads = 0

    def __exit__(self, _: object, error: BaseException | None, trace: TracebackType | None) -> bool:
        self.running -= 1
        self.failed_reads = 0
        if isinstance(error, Exception):
            self.errors.append(error)
        elif not isinstance(error, SystemExit | Abandoned | None):
            return False
        self.announce("")
        return True

    def check(self) -> None:
        if self.running and self.failed_reads > MOST_FAILED_READS:
            raise Abandoned

    def keep(self, names: dict[str, Any], wanted: Sequence[str]) -> None:
        """Notes these functions before a script replaces them, as in `total = total(prices)`."""
        for name in wanted:
            if callable(function := names.get(name, vars(builtins).get(name))):
                self.kept[id(names), name] = function

    def restore(self, names: dict[str, Any]) -> None:
        for (owner, name), function in self.kept.items():
            if owner == id(names) and not callable(names.get(name)):
                names[name] = function


class Finder:
    """Guards the student's other modules too, as they are imported."""

    def __init__(self, top_level: TopLevel, home: str) -> None:
        self.top_level, self.home = top_level, os.path.abspath(home) + os.sep

    def find_spec(self, name: str, path: Sequence[str] | None, *_: Any) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if not (spec and isinstance(spec.loader, SourceFileLoader)):
            return None
        file = os.path.abspath(spec.loader.path)
        if not file.startswith(self.home) or f"{os.sep}." in file[len(self.home) - 1 :]:
            return None  # The grader's files, and installed packages, are in hidden folders.
        spec.loader = Loader(name, file, self.top_level)
        return spec


class Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, top_level: TopLevel) -> None:
        super().__init__(name, path)
        self.top_level = top_level

    def exec_module(self, module: ModuleType) -> None:
        with io.open_code(self.path) as file:
            code = compiled(file.read(), self.path)
        self.top_level.run(code, vars(module))


def compiled(source: str | bytes, name: str) -> CodeType:
    """For `TopLevel.run`."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # The build has printed them.
        tree = ast.parse(source, name)
        Guard(tree, name).apply()
        return compile(tree, name, "exec", dont_inherit=True)


class Guard:
    """Rewrites a module's tree. No line's number changes."""

    def __init__(self, tree: ast.Module, file: str) -> None:
        self.tree, self.file = tree, re.sub(r"\W", "_", os.path.basename(file), flags=re.ASCII)
        self.defined = {
            name for node in in_scope(tree.body) if defines(node) for name in bound_by(node)
        }
        self.called: set[str] = set()

    def apply(self) -> None:
        for node in ast.walk(self.tree):
            match node:
                case ast.Call(ast.Name(name)):
                    self.called.add(name)
                case ast.ExceptHandler(None | ast.Name("BaseException")):
                    node.body.insert(0, statement("__top_level__.check()", node))
        for node in list(in_scope(self.tree.body)):
            if isinstance(node, ast.ClassDef):
                node.body = [self.guarded(each) if runs_code(each) else each for each in node.body]
        body, is_script = [], False
        for node in self.tree.body:
            is_script |= not defines(node) and self.uses_a_function(node)
            if is_script and not defines(node) and (names := self.replaced_by(node)):
                body.append(statement(f"__top_level__.keep(__names__, {names})", node))
            body += [node] if must_stay(node) else [self.guarded(node), *self.rescued(node)]
        self.tree.body = body

    def guarded(self, node: ast.stmt) -> ast.stmt:
        name = f"{self.file}.{node.lineno}.{node.col_offset}"
        outer: Any = statement(f"if __top_level__.begin('{name}'):\n with __top_level__: 0", node)
        outer.body[0].body = [node]
        result: ast.stmt = outer
        return result

    def uses_a_function(self, node: ast.stmt) -> bool:
        return any(isinstance(e, ast.Name) and e.id in self.defined for e in loads_in(node))

    def replaced_by(self, node: ast.stmt) -> list[str]:
        stored = {name for each in in_scope([node]) for name in bound_by(each)}
        return sorted(stored & (self.defined | self.called))

    def rescued(self, block: ast.stmt) -> Iterator[ast.stmt]:
        """What a block would define if it ran to its end, as under `if __name__ == ...`."""
        inner = [node for node in in_scope([block]) if node is not block]
        for node in inner if any(map(defines, inner)) else ():
            names = [name for name in bound_by(node) if not hasattr(builtins, name)]
            is_trial = not defines(node) and self.uses_a_function(node)
            if names and isinstance(node, BINDINGS) and not is_trial:
                unless: Any = statement(f"if '{names[0]}' not in __names__: 0", node)
                unless.body = [self.guarded(node)]
                yield unless


def statement(text: str, at: ast.AST) -> ast.stmt:
    [node] = ast.parse(text).body
    for each in ast.walk(node):
        ast.copy_location(each, at)
    return node


def in_scope(nodes: Sequence[ast.AST]) -> Iterator[ast.stmt]:
    """These statements and those in their blocks, but not inside a function or a class."""
    for node in nodes:
        if isinstance(node, ast.stmt):
            yield node
        if not isinstance(node, (*DEFINITIONS, ast.expr)):
            yield from in_scope(list(ast.iter_child_nodes(node)))


def loads_in(node: ast.AST) -> Iterator[ast.AST]:
    return (e for e in ast.walk(node) if isinstance(getattr(e, "ctx", None), ast.Load))


def bound_by(node: ast.stmt) -> list[str]:
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return [name]
        case ast.Import(names) | ast.ImportFrom(names=names):
            return [(each.asname or each.name).partition(".")[0] for each in names]
    targets = getattr(node, "targets", [node.target] if hasattr(node, "target") else [])
    parts = (each for target in targets for each in ast.walk(target))
    return [e.id for e in parts if isinstance(e, ast.Name) and not isinstance(e.ctx, ast.Load)]


def defines(node: ast.stmt) -> bool:
    is_lambda = isinstance(getattr(node, "value", None), ast.Lambda)
    return is_lambda or isinstance(node, DEFINITIONS)


def runs_code(node: ast.stmt) -> bool:
    return not defines(node) and any(isinstance(each, ast.Call) for each in ast.walk(node))


def must_stay(node: ast.stmt) -> bool:
    """A docstring and a `__future__` import count only as a module's first statements."""
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_text or getattr(node, "module", "") == "__future__"
