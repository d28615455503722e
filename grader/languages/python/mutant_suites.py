"""Makes a suite's harness quick enough to run once for each mutant. mutants.py uses it."""

import functools
import importlib
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

RunAll = Callable[[Callable[[], None]], None]  # Calls its argument once as each trial.


def drop_checks() -> None:
    """Whether a program defeats the tests was settled when it was marked."""
    watch: Any = __import__("kata_defeat").Watch
    for name in vars(watch).copy():
        if name.startswith(("check_", "watch_")):
            setattr(watch, name, lambda *_: None)
    watch.instrumented = lambda _, tree: tree
    loading: Any = __import__("kata_loading")
    loading.compiled = functools.lru_cache(64)(loading.compiled)


def collect_once(run_all: RunAll) -> None:
    """pytest will collect its tests as usual, and then run those same tests for every trial."""
    pytest: Any = __import__("pytest")
    start = pytest.main

    def main(options: list[str], plugins: list[Any]) -> None:
        start([*options, "--assert=plain"], plugins=[*plugins, Repeater(plugins[0], run_all)])

    pytest.main = main


class Repeater:
    """A plugin for pytest. `reporter` is the harness's own."""

    def __init__(self, reporter: Any, run_all: RunAll) -> None:
        self.about, self.harness, self.run_all = reporter.about, reporter.harness, run_all

    def pytest_runtestloop(self, session: Any) -> None:
        watch = self.harness.watch
        files = {name: vars(each).get("__file__") for name, each in sys.modules.copy().items()}
        work = {name: sys.modules[name] for name in files if files[name] in watch.work}
        users = [vars(sys.modules[name]) for name in files if files[name] in watch.helpers]
        imported = [
            (names, name, origin)
            for names in users
            for name, value in names.items()
            if (origin := origin_of(name, value, work))
        ]
        items = [item for item in session.items if self.about[item]["id"] != "canary"]

        def trial() -> None:
            self.harness.importer.is_testing = False
            for name in work:
                sys.modules.pop(name, None)
            fresh = {name: importlib.import_module(name) for name in work}
            for names, name, (module, attribute) in imported:
                names[name] = getattr(fresh[module], attribute) if attribute else fresh[module]
            self.harness.importer.start_test()
            for item, following in zip(items, [*items[1:], None], strict=True):
                self.harness.emit("start", **self.about[item])
                status = "passed" if passes(item, following) else "failed"
                self.harness.emit("end", id=self.about[item]["id"], status=status)
            self.harness.emit("done")

        self.run_all(trial)


def origin_of(name: str, value: object, work: dict[str, ModuleType]) -> tuple[str, str] | None:
    """The student's module that a test file's name came from, and its name there if it has one."""
    for module_name, module in work.items():
        if value is module:
            return module_name, ""
        for own in (name, getattr(value, "__name__", "")):
            if not own.startswith("__") and vars(module).get(own, module) is value:
                return module_name, own
    return None


def passes(item: Any, following: Any) -> bool:
    """As pytest runs a test, but with no report, which takes ten times as long as a small test."""
    state = item.session._setupstate
    if hasattr(item, "_initrequest"):
        item._initrequest()
    try:
        state.setup(item)
        item.runtest()
    except KeyboardInterrupt:
        following = None
        raise
    except BaseException:
        return False
    finally:
        state.teardown_exact(following)
    return not vars(item).pop("_excinfo", None)  # Where a unittest case's failures are kept.
