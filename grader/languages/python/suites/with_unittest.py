"""Runs a suite under unittest, and then any doctests."""

import functools
import importlib
import os
import sys
import unittest
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.languages.python.suites.harness import Harness
    from grader.languages.python.suites.with_doctest import run_doctests
else:
    from kata_doctest import run_doctests
    from kata_harness import Harness


class Canary(unittest.TestCase):
    def runTest(self) -> None:
        self.assertEqual(1, 2)


class Result(unittest.TestResult):
    """`waiting` holds each test that has not run, with the fields of its `start` event."""

    def __init__(self, harness: Harness, waiting: list[tuple[Any, dict[str, Any]]]) -> None:
        super().__init__()
        self.harness, self.waiting = harness, waiting
        self.outcomes: list[tuple[str, BaseException | None]] = []
        self.buffer = any(map(reads_buffer, harness.plan["supplied"]))
        self.announce_set_up(None)

    def announce_set_up(self, after: Any) -> None:
        if self.waiting and type(self.waiting[0][0]) is not type(after):
            self.harness.emit("step", id=set_up_of(self.waiting[0][0]))

    def startTest(self, test: Any) -> None:
        self.harness.start(self._about(test), method_of(test))
        super().startTest(test)

    def stopTest(self, test: Any) -> None:
        super().stopTest(test)
        ranks = ("failed", "skipped", "passed")
        worst = min(self.outcomes, key=lambda each: ranks.index(each[0]), default=("error", None))
        self.harness.end(self._about(test), method_of(test), *worst)
        self.waiting[:] = [each for each in self.waiting if each[0] is not test]
        self.outcomes = []
        self.announce_set_up(test)

    def addSuccess(self, test: Any) -> None:
        self._note(test, "passed")

    def addError(self, test: Any, err: Any) -> None:
        self._note(test, "failed", err[1])

    addFailure = addError

    def addSkip(self, test: Any, reason: str) -> None:
        trace = self.harness.described(error)["trace"] if (error := sys.exc_info()[1]) else ""
        is_students = trace.partition(":")[0] in self.harness.plan["work"]
        self._note(test, "passed" if hasattr(test, "test_case") and not is_students else "skipped")

    def addExpectedFailure(self, test: Any, err: Any) -> None:
        self._note(test, "skipped")

    def addUnexpectedSuccess(self, test: Any) -> None:
        self._note(test, "skipped")

    def addSubTest(self, test: Any, subtest: Any, err: Any) -> None:
        if err:
            err[1].kata_notes = [str(subtest).removeprefix(str(test)).strip()]
            self._note(test, "failed", err[1])

    def _note(self, test: Any, status: str, error: BaseException | None = None) -> None:
        if isinstance(test, unittest.TestCase):
            self.outcomes.append((status, error))
        elif str(test).startswith("setUp"):  # Of a class or a module, whose tests will not run.
            owner = str(test).partition("(")[2].rstrip(")")
            for each in [each for each, _ in self.waiting if each.id().startswith(f"{owner}.")]:
                self.startTest(each)
                self.outcomes = [(status, error)]
                self.stopTest(each)

    def _about(self, test: Any) -> dict[str, Any]:
        return next(about for each, about in self.waiting if each is test)


def reads_buffer(name: str) -> bool:
    """Whether it is a course's helper that expects `python -m unittest --buffer`."""
    if not (name.endswith(".py") and os.path.isfile(name)):
        return False
    with open(name, "rb") as file:
        return b"sys.stdout.getvalue()" in file.read()


def method_of(test: Any) -> Any:
    return getattr(test, test._testMethodName, None)


def set_up_of(test: Any) -> str:
    return f"the set-up of {type(test).__module__}.{type(test).__qualname__}"


def flattened(suite: Any) -> Iterator[Any]:
    for each in suite:
        yield from flattened(each) if isinstance(each, unittest.TestSuite) else [each]


def tests_in(file: str) -> list[Any]:
    """Its package is imported from the first folder above that is none."""
    folder, name = os.path.split(os.path.abspath(file).removesuffix(".py"))
    while os.path.isfile(os.path.join(folder, "__init__.py")) and folder != os.getcwd():
        folder, package = os.path.split(folder)
        name = f"{package}.{name}"
    sys.path.insert(0, folder)
    sys.modules.pop(name, None)  # Another folder may have had a file of that name.
    return list(flattened(unittest.TestLoader().loadTestsFromModule(importlib.import_module(name))))


def name_of(test: Any) -> str:
    if type(test).__module__ in ("doctest", "unittest.case"):  # One that `load_tests` made.
        return str(test.id())
    return f"{type(test).__name__}::{test._testMethodName}"


def main() -> None:
    harness = Harness()
    harness.watch.watch_assertions(unittest.TestCase)
    harness.importer.install()
    found = []
    for file in harness.test_files:
        try:
            tests = tests_in(file)
        except unittest.SkipTest:
            continue
        except Exception as error:
            harness.emit("broken", file=file, **harness.described(error))
        else:
            found += [(t, harness.identify(file, name_of(t), method_of(t))) for t in tests]
    found = [(t, about) for t, about in found if not {about["id"], set_up_of(t)} & harness.left_out]
    for test, _about in found:
        if harness.need_not_run(method := method_of(test)):
            setattr(test, test._testMethodName, functools.wraps(method)(lambda: None))
    found.append((Canary(), {"id": "canary"}))
    unittest.TestSuite(test for test, _about in found).run(Result(harness, found))
    run_doctests(harness)
    harness.finish()


if __name__ == "__main__":
    main()
