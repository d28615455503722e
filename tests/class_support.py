"""What the tests of `class` share."""

import csv
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from tests.support import ROOT, kata

RIGHT_FOR_POSITIVES = "print(2 * abs(int(input())))\n"
SLOWLY_RIGHT = "import time\ntime.sleep(0.2)\nprint(2 * int(input()))\n"
FOLDERS = ("--submissions", "in", "--out", "out")


def run_class(*arguments, katas=("double",), sandbox="off", status=0, **options):
    return kata(
        "class", *katas, *FOLDERS, "--sandbox", sandbox, *arguments, status=status, **options
    )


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
