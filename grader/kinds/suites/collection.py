"""An instructor's pytest or unittest file, each of whose tests is a case."""

import ast
import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from grader import cache
from grader.errors import Fault, KataError, MachineError
from grader.load.kata.case_entry import NOTHING
from grader.load.kata.cases import Case, Expected, Input, InputKind
from grader.load.kata.kata import FoundCases
from grader.load.kata.listing import needed_by_tests
from grader.load.kata.settings import Settings
from grader.load.languages.harnesses import harness_for, native_language
from grader.load.values import parse_python
from grader.load.yaml.tree import read_text

TEST = InputKind("test")
LISTING_SECONDS = 120
RUNNER = "kata_tests.py"


def read_tests(
    tests: Path, settings: Settings, solution: Path | None, others: Sequence[Case]
) -> FoundCases:
    keys = settings.keys
    if keys.get("imported") or not tests.is_file():
        settings.complain("tests", "`tests` must be a file, in a kata that was not imported.")
        return FoundCases()
    if not (module := keys.get("module") or _tested_module(tests, solution)):
        advice = "Name it, as in `module: account`."
        settings.complain("tests", f"it is unclear which import is the student's file. {advice}")
        return FoundCases()
    namesake = tests.with_name(module + tests.suffix)
    solution = solution or (namesake if namesake.is_file() else None)
    private = [namesake, solution or namesake, *(p for case in others for p in case.data_files)]
    files = needed_by_tests(tests, private, settings.languages)
    cases = _cases(tests, files, module, solution, keys.get("packages", ()))
    for case in (case for case in others if case.name in {test.name for test in cases}):
        settings.faults.append(case.fault(f"a test in {tests.name} has that name. Rename one."))
    group = ["", *keys.get("groups", ())][-1]
    cases = [case._replace(group=group) for case in cases]
    return FoundCases(cases, files, module, solution, ["pytest"])


def runner_files() -> dict[str, Path]:
    """What goes beside the tests to run them."""
    harness = harness_for(native_language())
    return {name: harness.folder / path for name, path in harness.tests.items()}


def _tested_module(tests: Path, solution: Path | None) -> str:
    """The name under which the tests import the student's file, or nothing if that is unclear."""
    try:
        nodes = list(ast.walk(parse_python(read_text(tests))))
    except SyntaxError as error:
        raise KataError(
            Fault(tests, error.lineno or 1, f"this is not valid Python: {error.msg}.")
        ) from error
    names = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    names |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
    names = {name.partition(".")[0] for name in names} - {""}
    for name in (re.sub(r"^tests?_?|_?tests?$", "", tests.stem), solution and solution.stem):
        if name in names:
            return name
    beside = {name for name in names if tests.with_name(f"{name}.py").is_file()}
    unknown = {name for name in names - beside if not _is_installed(name)}
    return min(unknown or beside) if len(unknown or beside) == 1 else ""


def _cases(
    tests: Path,
    support: Sequence[Path],
    module: str,
    solution: Path | None,
    packages: Sequence[str],
) -> list[Case]:
    """Listing them runs the instructor's own code, outside the sandbox as model.py does."""
    files = {str(path.relative_to(tests.parent)): path for path in support} | runner_files()
    beside = [solution, *solution.parent.glob("*.py")] if solution else []
    key = "tests", module, packages, [(p.name, p.read_bytes()) for p in (*files.values(), *beside)]
    found = cache.remember(key, lambda: _list(tests, files, module, solution, packages))
    return [
        Case(
            name,
            Input(NOTHING, kind=TEST, address=(function, place)),
            Expected.of(""),
            file=tests,
            line=line,
        )
        for name, function, place, line in found
    ]


def _list(
    tests: Path, files: dict[str, Path], module: str, solution: Path | None, packages: Sequence[str]
) -> Any:
    if not _is_installed("pytest"):
        raise _not_installed("pytest")
    with tempfile.TemporaryDirectory(prefix="kata-") as folder:
        for name, path in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, Path(folder, name))
        command = [sys.executable, "-B", RUNNER, "list", tests.name, module, str(solution or "")]
        env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        try:
            done = subprocess.run(
                command,
                cwd=folder,
                env={**env, "PYTHONHASHSEED": "0"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=LISTING_SECONDS,
            )
            listed = json.loads(done.stdout.strip().rpartition(b"\n")[2])
        except (subprocess.TimeoutExpired, ValueError) as error:
            raise KataError(Fault(tests, 1, "pytest cannot list its tests.")) from error
    for report in listed["errors"]:
        if (missing := re.search(r"No module named '(\w+)", report)) and missing[1] in packages:
            raise _not_installed(missing[1])
        lines = re.findall(rf"{re.escape(tests.name)}:(\d+)", report) or [1]
        reason = report.strip().rpartition("\n")[2].removeprefix("E").strip()
        raise KataError(Fault(tests, int(lines[-1]), f"pytest cannot list its tests: {reason}"))
    return listed["tests"]


def _is_installed(name: str) -> bool:
    spec = importlib.util.find_spec(name) if name not in sys.modules else None
    is_here = spec and Path(spec.origin or name).resolve().parent == Path.cwd()
    return name in sys.modules or bool(spec and not is_here)


def _not_installed(package: str) -> MachineError:
    return MachineError(
        f"This kata needs the Python package {package}, which is not installed on this machine.\n"
        f"To install it: {sys.executable} -m pip install {package}"
    )
