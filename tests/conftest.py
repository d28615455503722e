import os
import signal

import pytest

pytest.register_assert_rewrite("tests.support")
# A shell's background job ignores Ctrl-C, and so would every grader that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the slow tests")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        slow = [item for item in items if item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if item not in slow]


@pytest.fixture(autouse=True)
def own_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Each test starts in an empty folder, away from the user's submissions, cache and CI."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base
    monkeypatch.setenv("KATA_CACHE", str(shared / "cache"))
    for name in list(os.environ):
        if name in ("CI", "NO_COLOR", "KATA_NOX") or name.startswith("GITHUB_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("KATA_LANG", "en")
    monkeypatch.chdir(tmp_path)
