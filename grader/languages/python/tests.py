"""Lists an instructor's pytest or unittest tests, or runs one of them on a student's module.

    tests.py list TESTS MODULE [SOURCE]       prints them as JSON, on the last line
    tests.py SOURCE                           runs the one that the grader asks for

It lies beside the tests, in a folder that holds nothing of the student's.
"""

import importlib.machinery
import json
import os
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any
from unittest import mock

import pytest

if TYPE_CHECKING:
    from grader.languages.python.top_level import TopLevel, compiled
else:
    from kata_top_level import TopLevel, compiled

HOME = Path(__file__).resolve().parent


class Importer:
    """Gives the tests the student's file, whatever it is called, under the name that they use."""

    def __init__(self, module: str, path: Path | None) -> None:
        self.module, self.path = module, path
        self.top_level = TopLevel()
        sys.modules.pop(module, None)
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, *_: Any, **__: Any) -> importlib.machinery.ModuleSpec | None:
        loader: Any = self
        return importlib.machinery.ModuleSpec(name, loader) if name == self.module else None

    def create_module(self, spec: Any) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        names = vars(module)
        if self.path is None:  # With no solution, stand-ins let the tests be listed.
            names.update(__getattr__=stand_in, __all__=[])
            return
        names.update(__file__=str(self.path))
        self.top_level.run(compiled(self.path.read_bytes(), str(self.path)), names)


def stand_in(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    return mock.MagicMock(__name__=name)


class Session:
    """A pytest plugin. With `wanted`, it keeps only that case of that test function."""

    def __init__(self, wanted: tuple[str, int] | None) -> None:
        self.wanted = wanted
        self.found: list[tuple[str, str, int, int]] = []
        self.passed: set[str] = set()
        self.failures: list[str] = []
        self.crashed = self.skipped = False

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        counts: dict[str, int] = {}
        chosen = []
        for item in items:
            name = item.nodeid.partition("::")[2]
            function = name.partition("[")[0]
            place = counts[function] = counts.get(function, -1) + 1
            if (function, place) == self.wanted:
                chosen.append(item)
            if not self.wanted and not is_set_aside(item):
                self.found.append((name, function, place, (item.location[1] or 0) + 1))
        items[:] = chosen

    def pytest_exception_interact(self, call: Any) -> None:
        self.crashed |= not call.excinfo.errisinstance((AssertionError, pytest.fail.Exception))

    def pytest_collectreport(self, report: Any) -> None:
        if not report.passed:
            self.failures.append(report.longreprtext)

    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.passed:
            self.passed.add(report.when)
        elif report.failed:
            self.failures.append(report.longreprtext)
        else:
            self.skipped = True

    def run(self, tests: str) -> None:
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        options = ["-c", os.devnull, f"--rootdir={HOME}", f"--confcutdir={HOME}", "--tb=short"]
        options += ["-qq", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
        pytest.main([*options, "--no-summary", str(HOME / tests)], plugins=[self])


def is_set_aside(item: Any) -> bool:
    """A test that is skipped, or expected to fail, is no case."""
    marks = [*item.iter_markers("skipif"), *item.iter_markers("xfail")]
    flags = ("__unittest_skip__", "__unittest_expecting_failure__")
    holders = getattr(item, "obj", None), getattr(item, "cls", None)
    return bool(
        item.get_closest_marker("skip")
        or any((mark.args or [mark.kwargs.get("condition", True)])[0] for mark in marks)
        or any(getattr(holder, flag, False) for holder in holders for flag in flags)
    )


def list_tests(tests: str, module: str, source: str = "") -> None:
    Importer(module, Path(source) if source else None)
    sys.path += [os.path.dirname(source)] if source else []
    session = Session(None)
    session.run(tests)
    print("\n" + json.dumps({"tests": session.found, "errors": session.failures}))


def run_test(source: str) -> None:
    mark, tests, module, function, place = json.loads(sys.stdin.readline())
    del sys.argv[1:]
    path = Path(source)
    sys.path += [str(path.parent), str(HOME.parent)]  # Last, so that they replace nothing.
    importer, session = Importer(module, path), Session((function, place))
    session.run(tests)
    failures = session.failures[:1]
    if session.crashed and any(name in "".join(failures) for name in ("ImportError", "NameError")):
        # The line that would have defined it may have failed.
        for error in importer.top_level.errors[:1]:
            trace = error.__traceback__
            failures.insert(0, "".join(traceback.format_exception(type(error), error, trace)))
    passed = session.passed == {"setup", "call", "teardown"} and not failures
    verdict = "passed" if passed else "crashed" if session.crashed or not failures else "failed"
    verdict = "skipped" if session.skipped and not failures else verdict
    sys.stdout.write(mark.join(["", verdict, "\n".join(failures), ""]))
    sys.stdout.flush()
    os._exit(0)


if __name__ == "__main__":
    if sys.argv[1] == "list":
        list_tests(*sys.argv[2:])
    else:
        run_test(sys.argv[1])
