"""`class --scheduler`, on a Dask cluster that each test starts on 127.0.0.1."""

import contextlib
import importlib.util
import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from grader.classroom.marks.cluster import on_cluster
from grader.classroom.marks.executor import Job
from grader.kinds import load_kata
from grader.load.submission import load_submission
from grader.messages import Locale
from tests.classroom.support import (
    RIGHT_FOR_POSITIVES,
    SLOWLY_RIGHT,
    column,
    results,
    run_class,
    start_class,
    wait_until,
)
from tests.support import (
    DOUBLE,
    ROOT,
    WEEK_WORK,
    make_kata,
    make_week,
    missing,
    needs_bubblewrap,
    write,
)

pytestmark = pytest.mark.slow
CASES = """\
cases:
  - {name: from a file, input_file: ../../data/five.in}
  - {name: minus three, input: -3, output: -6}
"""


@pytest.fixture
def dask():
    """Starts `dask` commands, each with a folder and a cache of its own, and ends them."""
    if not importlib.util.find_spec("distributed"):
        missing("needs the `cluster` extra")
    with contextlib.ExitStack() as stack:

        def start(name, *arguments):
            home = write(name, {"log": ""})
            command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1"]
            command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            env = {**os.environ, "PYTHONPATH": str(ROOT), "KATA_CACHE": str(home / "cache")}
            log = stack.enter_context((home / "log").open("w"))
            process = subprocess.Popen(command, cwd=home, env=env, stdout=log, stderr=log)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


def start_scheduler(dask):
    scheduler = dask("scheduler", "scheduler", "--port", "0", "--scheduler-file", "address.json")
    file = Path("scheduler/address.json")
    wait_until(lambda: file.exists() and file.read_text().endswith("}"), scheduler)
    return json.loads(file.read_text())["address"]


def test_a_worker_grades_parts_and_a_students_tests_from_what_it_is_sent(dask):
    needs_bubblewrap()
    address, week = start_scheduler(dask), load_kata(make_week())
    job = Job(load_submission(write("ann", WEEK_WORK), week), quick=True)
    worker = dask("a", "worker", address, "--nthreads", "1", "--no-nanny")
    wait_until(lambda: "Registered to" in Path("a/log").read_text(), worker)
    with on_cluster(address, [week], "required", [], 1, Locale()) as cluster:
        shutil.rmtree("katas")
        assert cluster.run(week, job).score == 70


def test_a_cluster_that_loses_a_worker_writes_the_same_gradebook(dask):
    needs_bubblewrap()
    address = start_scheduler(dask)
    make_kata({"cases.yaml": CASES, "solution.py": DOUBLE})
    write(".", {"data/five.in": "5\n", "in/s3.py": RIGHT_FOR_POSITIVES, "in/s4.py": "print(("})
    write("in", {f"s{n}.py": SLOWLY_RIGHT for n in (0, 1, 2, 5, 6, 7, 8, 9)})
    workers = {n: dask(n, "worker", address, "--nthreads", "1", "--no-nanny") for n in "ab"}
    run_class(sandbox="required")
    local = Path("out/gradebook.csv").read_bytes()
    shutil.rmtree("out")
    for name, worker in workers.items():
        wait_until(lambda name=name: "Registered to" in Path(name, "log").read_text(), worker)

    with start_class("--scheduler", address) as process:
        wait_until(Path("a/cache").exists, process)
        shutil.rmtree("katas")  # The workers must make do with what they were sent.
        shutil.rmtree("data")
        wait_until(results, process)
        workers["a"].kill()
        assert len(results()) < 10
        errors = process.communicate(timeout=300)[1]
    assert process.returncode == 0 and "Traceback" not in errors, errors
    assert Path("out/gradebook.csv").read_bytes() == local
    assert set(column().values()) == {"0", "50", "100"}
    assert {json.loads(path.read_bytes())["sandbox"] for path in results()} == {"bubblewrap"}


@pytest.mark.usefixtures("dask")
def test_an_unreachable_scheduler_is_one_message():
    make_kata()
    write("in", {"ann.py": DOUBLE})
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        (message,) = run_class("--scheduler", address, status=2).stderr.splitlines()
    assert message.startswith(f"No Dask scheduler answers at {address}.")
