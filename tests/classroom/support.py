"""What the tests of `class` share."""

import contextlib
import csv
import io
import os
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from grader.cli import main
from tests.support import ROOT

RIGHT_FOR_POSITIVES = "print(2 * abs(int(input())))\n"
SLOWLY_RIGHT = "import time\ntime.sleep(0.2)\nprint(2 * int(input()))\n"
FOLDERS = ("--submissions", "in", "--out", "out")


def run_class(*arguments, katas=("double",), sandbox="off", status=0):
    """In this process, which is several times quicker."""
    words = ["class", *katas, *FOLDERS, "--sandbox", sandbox, *arguments]
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        ended = main(words)
    done = subprocess.CompletedProcess(
        words, ended, *(s.buffer.getvalue().decode() for s in (out, err))
    )
    assert ended == status, done.stdout + done.stderr
    return done


def zipped(files, method=zipfile.ZIP_DEFLATED):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", method) as file:
        for name, content in files.items():
            file.writestr(name, content)
    return archive.getvalue()


def text(name):
    return Path("out", name).read_text("utf-8-sig")


def start_class(*arguments):
    command = [sys.executable, "-m", "grader", "class", "double", *FOLDERS, *arguments]
    env = {**os.environ, "PYTHONPATH": str(ROOT)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell's background job ignores Ctrl-C, and would hand that down.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return subprocess.Popen(command, env=env, **pipes)
    finally:
        signal.signal(signal.SIGINT, before)


def sheet(name="gradebook.csv"):
    with Path("out", name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def column(heading="double"):
    return {row["student"]: row[heading] for row in sheet()}


def moves():
    return [tuple(row.values())[:5] for row in sheet("changes.csv")]


def results():
    return sorted(Path("out").glob("results/*/*.json"))


def wait_until(condition, process):
    deadline = time.monotonic() + 200
    while not condition():
        assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.02)
