"""A served page, and real Chromium to look at it with."""

import contextlib
import importlib.util
import os
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

from tests.support import ROOT, missing

PATIENCE = 300  # Seconds. Nothing waits this long unless it is going to fail.


class Served:
    """`kata COMMAND ...` in the test's folder, on a free port."""

    def __init__(self, *words, port=0, env=None, root=ROOT):
        if not importlib.util.find_spec("nicegui"):
            missing("needs the extra `web`")
        command = [sys.executable, "-m", "grader", *map(str, words)]
        self.process = subprocess.Popen(
            [*command, "--no-browser", "--port", str(port)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, "PYTHONPATH": str(root), "PYTHONUTF8": "1", **(env or {})},
        )
        self.address = self.process.stdout.readline().strip()
        self.port = urlsplit(self.address).port
        self.origin = f"http://127.0.0.1:{self.port}"

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()


@contextlib.contextmanager
def chromium(**options):
    """A browser context. An error in a page's script, or a request elsewhere, fails the test."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (path and importlib.util.find_spec("playwright")):
        missing("needs Chromium and Playwright")
    from playwright.sync_api import expect, sync_playwright

    faults = []

    def note_if_foreign(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname != "127.0.0.1":
            faults.append(request.url)

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options})
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", note_if_foreign)
        try:
            yield context
        finally:
            browser.close()
    assert faults == []
