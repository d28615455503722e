"""Runs one job at a time wherever Python and psutil do. It keeps the limits and nothing more.

Time and memory are sampled, so a short run or a short peak can be under-measured.
See launcher.py for what this file may import.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from typing import IO, Any

POLL_SECONDS = 0.01
MARK = "KATA_RUN"  # Inherited by children, so that one which detaches can still be found.


class Supervisor:
    def __init__(self, setup: dict[str, Any]) -> None:
        sys.path[:] = setup["python_path"]
        self.scratch: str = setup["writable"][0]
        self.grader: int = setup["grader"]
        self.stop_file: str = setup["stop_file"]

    def execute(self, job: dict[str, Any], chunks: Iterator[bytes]) -> dict[str, Any]:
        import psutil

        mark = os.urandom(8).hex()
        strangers = set(psutil.pids())
        family: dict[psutil.Process, float] = {}  # The CPU seconds of each.
        reply: dict[str, Any] = {"exceeded": "", "status": 127, "seconds": 0.0, "memory": 0}

        def adopt_children() -> None:
            for pid in set(psutil.pids()) - strangers:
                with contextlib.suppress(psutil.Error, OSError):
                    process = psutil.Process(pid)
                    parents = {os.getpid(), *(known.pid for known in family)}
                    if process.ppid() in parents or process.environ().get(MARK) == mark:
                        family.setdefault(process, 0.0)

        def measure() -> None:
            memory = 0
            for process in family:
                with contextlib.suppress(psutil.Error):
                    family[process] = sum(process.cpu_times()[:2])
                    memory += process.memory_info().rss
            reply.update(seconds=sum(family.values()), memory=max(memory, reply["memory"]))

        with (
            tempfile.TemporaryFile() as stdin,
            tempfile.TemporaryFile() as stdout,
            tempfile.TemporaryFile() as stderr,
        ):
            stdin.writelines(chunks)
            stdin.seek(0)
            try:
                program = subprocess.Popen(
                    job["command"],
                    stdin=stdin,
                    stdout=stdout,
                    stderr=stderr,
                    cwd=self.scratch,
                    env={**job["env"], MARK: mark},
                    start_new_session=True,
                )
            except OSError as error:
                message = f"{job['command'][0]} could not start: {error.strerror}\n"
                return {**reply, "stdout": b"", "stderr": message.encode()}
            deadline = time.monotonic() + job["wall"]
            try:
                while True:
                    adopt_children()
                    measure()
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        program.wait(POLL_SECONDS)
                    if os.path.exists(self.stop_file) or not psutil.pid_exists(self.grader):
                        sys.exit()
                    passed = {
                        "output": size(stdout) > job["output"] or size(stderr) > job["errors"],
                        "memory": reply["memory"] > job["memory"],
                        "cpu": reply["seconds"] > job["cpu"],
                        "wall": program.returncode is None and time.monotonic() > deadline,
                    }
                    reply["exceeded"] = next((name for name in passed if passed[name]), "")
                    if reply["exceeded"] or program.returncode is not None:
                        break
            finally:
                killed = -1
                while killed < len(family):  # Again, for any that were born meanwhile.
                    killed = len(family)
                    for process in family:
                        with contextlib.suppress(psutil.Error):
                            process.kill()
                    adopt_children()
                reply["status"] = program.wait()
            stdout.seek(0)
            stderr.seek(max(0, size(stderr) - job["errors_kept"]))
            return {**reply, "stdout": stdout.read(job["output"]), "stderr": stderr.read()}


def size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size
