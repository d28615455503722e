"""What pytest, unittest and doctest share. Their harnesses are in languages/python/."""

import ast
import builtins
import functools
import importlib.util
import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from posixpath import basename, dirname, normpath

from grader.errors import Fault, KataError
from grader.kinds.suites.adapter import Adapter, Files, Test
from grader.kinds.suites.adapters import docstrings
from grader.load.kata.kata import Uses
from grader.load.submission import Submission
from grader.load.submission.entry_points import names_read
from grader.load.values import parse_python
from grader.load.yaml.tree import read_text
from grader.messages import N_
from grader.text import decode

TO_DO = N_("write the functions and classes that the statement describes.")
PLAN = ".tests/plan.json"
SETTINGS = ("conftest.py", "pytest.ini", ".pytest.ini", "pytest.toml", "tox.ini", "setup.cfg")
STOOD_IN_FOR = {"gradescope_utils"}
FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef


class Python(Adapter):
    def holds_tests(self, name: str, text: str) -> bool:
        return name not in SETTINGS and _framework_of(text) == self.framework.id

    def tests_alone(self, name: str, content: bytes) -> bytes | None:
        text = decode(content)
        return (
            docstrings.outline(_tree(text)).encode() if _framework_of(text) == "doctest" else None
        )

    def companions(self, test: Path, folder: Path) -> list[Path]:
        homes = [home for home in test.parents if home.is_relative_to(folder)]
        names = (*SETTINGS, "pyproject.toml", "__init__.py")
        return [home / name for home in homes for name in names if (home / name).is_file()]

    def tested_module(self, tests: Sequence[Path], solution: Path | None) -> str | None:
        names = {name for test in tests for name in _imports(test)} - STOOD_IN_FOR
        if documented := {
            test.stem for test in tests if _framework_of(read_text(test)) == "doctest"
        }:
            return min(documented) if len(documented) == 1 else ""
        stems = [re.sub(r"^tests?_?|_?tests?$", "", test.stem) for test in tests]
        if solution and solution.is_dir():  # Its files have the names that a student's must.
            own = {path.stem for path in solution.iterdir()} & names
            return min(own) if len(own) == 1 and (solution / f"{min(own)}.py").is_file() else ""
        for name in (*stems, solution and solution.stem):
            if name in names and name not in sys.stdlib_module_names:
                return name
        homes = {home for test in tests for home in test.parents[:2]}
        homes |= {home / "supplied" for home in homes}
        beside = {n for n in names for h in homes if (h / f"{n}.py").is_file() or (h / n).is_dir()}
        unknown = {name for name in names - beside if not _is_installed(name)}
        unknown = unknown or beside or {name for name in stems if name in names}
        unknown -= {n for n in unknown for h in homes if (h / "supplied" / n).is_dir()}
        return min(unknown) if len(unknown) == 1 else None

    def uses(self, files: Files) -> Uses:
        sources = {**files.support, **files.tests}
        nodes = [n for name in sources if name.endswith(".py") for n in _nodes(sources[name])]
        texts = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
        names = {name for node in nodes for name in names_read(node)}
        taken = set(_taken(nodes, files.module))
        for each in (each for found in _doctests(files).values() for each in found):
            names.update(re.findall(r"\w+", each.text))
            taken.update(filter(None, each.name.split(".")[:1]))
        guards = sum(
            bool(re.search(rb"__name__ *== *.__main__", text)) for text in sources.values()
        )
        mains = [n for n in nodes if isinstance(n, ast.Constant) and n.value == "__main__"]
        starts_it = len(mains) > guards or any(f"{files.module}.py" in text for text in texts)
        return Uses(frozenset(names | texts), frozenset(taken), starts_it)

    def visible_copy(self, name: str, content: bytes, hidden: Sequence[Test]) -> bytes | None:
        """A test's line is that of its first decorator. Comments just above it go too."""
        lines, tree = content.splitlines(keepends=True), parse_python(decode(content))
        wanted = {test.line for test in hidden}
        for holder in ast.walk(tree):
            body = holder.body if isinstance(holder, ast.Module | ast.ClassDef) else []
            cut = [n for n in body if isinstance(n, FUNCTIONS) and _first_line(n) in wanted]
            for node in cut:
                wanted.remove(first := _first_line(node))
                last = node.end_lineno or first
                while first > 1 and lines[first - 2].lstrip().startswith(b"#"):
                    first -= 1
                while last < len(lines) and re.match(
                    rb"\s{%d,}#" % (node.col_offset + 1), lines[last]
                ):
                    last += 1
                indent = lines[node.lineno - 1][: node.col_offset]
                lines[first - 1 : last] = [b"\n"] * (last - first + 1)
                if len(cut) == len(body):
                    lines[first - 1] = indent + b"pass\n"
        return None if wanted else b"".join(lines)

    def starter(self, comment: Callable[..., str]) -> dict[str, bytes]:
        return {"main.py": f"# TODO: {comment(TO_DO)}\n".encode()}

    def wrap(self, source: Submission, files: Files) -> Submission:
        doctests, home = _doctests(files), dirname(next(iter(files.tests))) + "/"
        files = files._replace(tests={n: t for n, t in files.tests.items() if n not in doctests})
        ours = {**files.support, **files.tests}
        data = {name: text for name, text in source.data.items() if not _is_setting(name)}
        work = {
            n: text for n, text in source.files.items() if n == source.main or not _is_setting(n)
        }
        # Tests may open their data, or run the student's file, in the working folder.
        data |= {n.removeprefix(home): c for n, c in files.support.items() if not _is_code(n)}
        is_package = any(
            f"/{files.module}/" in f"/{name}" and name.endswith("__init__.py") for name in work
        )
        is_supplied = (
            f"{files.module}.py" in source.supplied
            or f"{files.module}/__init__.py" in source.supplied
        )
        module = "" if is_package or is_supplied else files.module
        main = next((name for name in work if basename(name) == f"{module}.py"), source.main)
        if module:
            data[f"{module}.py"] = work[main]
        plan = {
            "tests": [*files.tests],
            "first": normpath([*files.settings.get("tests", ()), ""][0]),  # Its ids lack its name.
            "helpers": [name for name in ours if name.endswith(".py")],
            "doctests": doctests,
            "work": [*work],
            "supplied": [*source.supplied],
            "mocks": any(re.search(rb"\b(ANY|\w*Mock|patch)\b", text) for text in ours.values()),
            "path": _import_path(main, [*work, *source.supplied]),
            "main": main,
            "module": module,
            "imported": sorted(_expected(ours, files.settings.get("submit", ()))),
            "asked": sorted(files.uses.definitions),
        }
        wrapped = super().wrap(source._replace(files=work, data=data), files)
        return wrapped._replace(data={**wrapped.data, PLAN: json.dumps(plan).encode()})

    def blame(self, printed: str, tests: object) -> list[str]:
        return []  # The build looks only at the student's file.


@functools.lru_cache(maxsize=64)
def _tree(text: str) -> ast.Module:
    """Empty if it is not valid, which `_imports` reports."""
    try:
        return parse_python(text)
    except SyntaxError:
        return ast.Module([], [])


def _framework_of(text: str) -> str:
    """pytest can run unittest's tests, so it has whatever unittest cannot run."""
    body = _tree(text).body
    if not body:
        return "pytest" if re.search(r"\bdef test", text) else ""
    classes = [node for node in body if isinstance(node, ast.ClassDef)]
    bases = {ast.unparse(base) for node in classes for base in node.bases}
    has_cases = any(base.endswith("TestCase") for base in bases)
    plain = [c for c in classes if c.name.startswith("Test") and c.name not in bases]
    plain = [c for c in plain if not has_cases or {*map(ast.unparse, c.bases)} <= {"object"}]
    functions = [
        node for node in body if isinstance(node, FUNCTIONS) and node.name.startswith("test")
    ]
    functions = [node for node in functions if ">>>" not in (ast.get_docstring(node) or "")]
    if functions or plain or (has_cases and re.search(r"(?m)^(import|from) pytest\b", text)):
        return "pytest"
    if has_cases or re.search(r"(?m)^def load_tests\b", text):
        return "unittest"
    return "doctest" if docstrings.with_examples(_tree(text)) else ""


def _doctests(files: Files) -> dict[str, list[docstrings.Docstring]]:
    texts = {name: decode(content) for name, content in files.tests.items()}
    documented = [name for name in texts if _framework_of(texts[name]) == "doctest"]
    return {name: docstrings.with_examples(_tree(texts[name])) for name in documented}


def _import_path(main: str, names: Sequence[str]) -> list[str]:
    """The folders from which the program's modules and packages are imported."""
    folder = dirname(main)
    while folder and f"{folder}/__init__.py" in names:
        folder = dirname(folder)
    source_folder = "src" if any(name.startswith("src/") for name in names) else ""
    return list(dict.fromkeys([folder, "", source_folder]))


def _is_setting(name: str) -> bool:
    return basename(name) in (*SETTINGS, "pyproject.toml")


def _is_code(name: str) -> bool:
    return name.endswith(".py") or _is_setting(name)


def _first_line(function: ast.FunctionDef | ast.AsyncFunctionDef) -> int:
    return min(node.lineno for node in (function, *function.decorator_list))


def _imports(test: Path) -> set[str]:
    try:
        nodes = _nodes(test.read_bytes())
        if len(nodes) == 1:
            parse_python(read_text(test))
    except SyntaxError as error:
        message = f"this is not valid Python: {error.msg}."
        raise KataError(Fault(test, error.lineno or 1, message)) from error
    names = _imported({test.name: test.read_bytes()})
    for call in (node for node in nodes if isinstance(node, ast.Call) and node.args):
        if re.search("(run|import)_module$|importorskip$|__import__", ast.unparse(call.func)):
            names.add(str(getattr(call.args[0], "value", "")))
    return {name.partition(".")[0] for name in names} - {""}


def _imported(files: Mapping[str, bytes]) -> set[str]:
    """The top-level names in their import statements."""
    nodes = [node for name in files if name.endswith(".py") for node in _nodes(files[name])]
    names = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    names |= {n.module or "" for n in nodes if isinstance(n, ast.ImportFrom) and not n.level}
    return {name.partition(".")[0] for name in names}


def _expected(tests: Mapping[str, bytes], submit: Sequence[str]) -> set[str]:
    """The modules that may be the student's, in a kata that names their files."""
    named = {part.removesuffix(".py") for name in submit for part in name.split("/")}
    return named | _imported(tests) if submit else set()


def _is_installed(name: str) -> bool:
    spec = importlib.util.find_spec(name) if name not in sys.modules else None
    is_here = spec and Path(spec.origin or name).resolve().parent == Path.cwd()
    return name in sys.modules or bool(spec and not is_here)


@functools.lru_cache(maxsize=64)
def _nodes(source: bytes) -> list[ast.AST]:
    return list(ast.walk(_tree(decode(source))))


def _taken(tests: list[ast.AST], module: str) -> Iterator[str]:
    """What the tests take from the student's module."""
    aliases = {n.asname or n.name for n in tests if isinstance(n, ast.alias) and n.name == module}
    for node in tests:
        match node:
            case ast.Attribute(ast.Name(owner), name) if owner in aliases:
                yield name
            case ast.ImportFrom(source, [ast.alias("*")]) if source == module:
                own = {n.name for n in tests if isinstance(n, ast.FunctionDef | ast.ClassDef)}
                called = {getattr(n.func, "id", "") for n in tests if isinstance(n, ast.Call)}
                yield from called - own - {"", *dir(builtins)}
            case ast.ImportFrom(source, names) if source == module:
                yield from (each.name for each in names)
