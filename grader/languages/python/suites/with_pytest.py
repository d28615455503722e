"""Runs a suite under pytest, as a plugin of it."""

import os
import unittest
from collections.abc import Generator
from typing import TYPE_CHECKING, Any

import pytest
from _pytest.assertion import rewrite

if TYPE_CHECKING:
    from grader.languages.python.suites.harness import Harness, relative
    from grader.languages.python.suites.with_doctest import run_doctests
else:
    from kata_doctest import run_doctests
    from kata_harness import Harness, relative

Wrapper = Generator[None, Any, Any]
OPTIONS = "-qq --tb=no --no-summary --maxfail=0 --continue-on-collection-errors -p no:faulthandler"


def canary() -> None:
    raise AssertionError


class Plugin:
    def __init__(self, harness: Harness) -> None:
        self.harness = harness
        self.about: dict[Any, dict[str, Any]] = {}
        self.statuses: list[str] = []
        self.errors: list[BaseException] = []
        self.latest: BaseException | None = None

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(self) -> Wrapper:
        self.harness.importer.install()
        try:
            return (yield)
        except Exception as error:
            told = self.harness.described(error.__cause__ or error)
            for file in self.harness.test_files:
                self.harness.emit("broken", file=file, **told)
            raise

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config: Any) -> None:
        config.option.verbose = 0  # So that an assertion shows what differs.

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        if isinstance(node, pytest.Collector):
            error = call.excinfo.value
            told = self.harness.described(error.__cause__ or error)
            self.harness.emit("broken", file=relative(str(node.path)), **told)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, session: Any, items: list[Any]) -> Wrapper:
        harness = self.harness
        for item in items:  # Before any plugin shuffles them.
            file, name = relative(str(item.path)), item.nodeid.partition("::")[2]
            self.about[item] = harness.identify(file, name, getattr(item, "obj", None))
        yield
        items[:] = [
            i for i in items if i in self.about and self.about[i]["id"] not in harness.left_out
        ]
        for item in (item for item in items if harness.need_not_run(getattr(item, "obj", None))):
            if not getattr(item.obj, "__unittest_expecting_failure__", False):
                item.runtest = lambda: None
        items.append(pytest.Function.from_parent(session, name="canary", callobj=canary))
        self.about[items[-1]] = {"id": "canary"}

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: Any) -> Wrapper:
        self.statuses, self.errors = [], []
        test = getattr(item, "obj", None)
        self.harness.start(self.about[item], test)
        result = yield
        status = next((s for s in ("failed", "skipped", "passed") if s in self.statuses), "error")
        self.harness.end(self.about[item], test, status, next(iter(self.errors), None))
        return result

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: Any) -> Wrapper:
        report = yield
        self.latest = call.excinfo.value if call.excinfo else None
        return report

    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.failed:
            self.statuses.append("failed")
            self.errors.append(self.latest or AssertionError(report.longreprtext))
        elif report.skipped or hasattr(report, "wasxfail"):
            is_subtest = hasattr(report, "context")
            self.statuses += (
                [] if is_subtest and not self._is_students(self.latest) else ["skipped"]
            )
        elif report.when == "call":
            self.statuses.append(report.outcome)

    def _is_students(self, error: BaseException | None) -> bool:
        trace = self.harness.described(error)["trace"] if error else ""
        return trace.partition(":")[0] in self.harness.plan["work"]


def main() -> None:
    harness = Harness()
    rewrite_asserts = rewrite.rewrite_asserts

    def rewrite_and_watch(tree: Any, source: bytes, path: Any = None, config: Any = None) -> None:
        rewrite_asserts(tree, source, path, config)
        if path in harness.watch.helpers:
            harness.watch.instrumented(tree)

    rewrite.rewrite_asserts = rewrite_and_watch  # type: ignore[assignment]
    harness.watch.watch_assertions(unittest.TestCase)
    if harness.test_files:
        home = [f"--rootdir={os.getcwd()}", f"--confcutdir={os.getcwd()}"]
        files = [os.path.join(".", name) for name in harness.test_files]
        pytest.main([*OPTIONS.split(), *home, *files], plugins=[Plugin(harness)])
    else:
        harness.importer.install()
    run_doctests(harness)
    harness.finish()


if __name__ == "__main__":
    main()
