"""Runs one job at a time wherever Python and psutil do. It keeps the limits and nothing more.

Time and memory are sampled, so a short run or a short peak can be under-measured. Typed input is
given a line at a time, whenever the program has done nothing for a moment.
See launcher.py for what this file may import.
"""

import contextlib
import io
import mmap
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from typing import IO, Any

from grader.run.sandbox.streams import Ends, Laps

POLL_SECONDS = 0.01
QUIET_POLLS = 8  # Windows counts CPU time in steps of 16 ms.
MARK = "KATA_RUN"  # Inherited by children, so that one which detaches can still be found.


class Supervisor:
    def __init__(self, setup: dict[str, Any]) -> None:
        sys.path[:] = setup["python_path"]
        self.scratch: str = setup["writable"][0]
        self.grader: int = setup["grader"]
        self.stop_file: str = setup["stop_file"]

    def execute(self, job: dict[str, Any], chunks: Iterator[bytes]) -> dict[str, Any]:
        family, errors = Family(), Ends(job["errors_kept"])
        with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stdout:
            stdin.writelines(chunks)
            stdin.seek(0)
            try:
                program = subprocess.Popen(
                    [*job["command"], *job["args"]],
                    stdin=subprocess.PIPE if job["typed"] else stdin,
                    stdout=stdout,
                    stderr=subprocess.PIPE,
                    cwd=self.scratch,
                    env={**job["env"], MARK: family.mark},
                    start_new_session=True,
                )
            except OSError as error:
                return {"not_started": str(error.strerror), "status": 127}
            listening = threading.Thread(target=keep, args=(program.stderr, errors), daemon=True)
            listening.start()
            typist = Typist(stdin, program.stdin, stdout, job["pasted"])
            try:
                exceeded = self.watch(job, program, family, typist, stdout)
            finally:
                family.kill()
                program.wait()
                typist.close()
            listening.join(5)
            stdout.seek(0)
            printed = stdout.read(job["output"])
            return {
                "stdout": plain(printed),
                "stderr": plain(errors.data),
                "exceeded": exceeded,
                "status": program.returncode,
                "seconds": family.seconds,
                "memory": family.memory,
                "reads": tuple(len(plain(printed[:size])) for size in typist.reads),
            }

    def watch(
        self,
        job: dict[str, Any],
        program: "subprocess.Popen[bytes]",
        family: "Family",
        typist: "Typist",
        stdout: IO[bytes],
    ) -> str:
        """Wait for the program to end. Returns the limit that it passed first, if any."""
        import psutil

        began, printed = time.monotonic(), bytearray()
        deadline, laps = began + job["wall"], Laps(job["lap_mark"], job["lap"], job["lap_wall"])
        while True:
            family.measure()
            with contextlib.suppress(subprocess.TimeoutExpired):
                program.wait(POLL_SECONDS)
            if os.path.exists(self.stop_file) or not psutil.pid_exists(self.grader):
                sys.exit()
            ended = program.returncode is not None
            if job["typed"] and not ended:
                deadline += typist.consider(family.activity())
            passed = {
                "output": size(stdout) > job["output"],
                "memory": family.memory > job["memory"],
                "cpu": family.seconds > job["cpu"],
                "wall": not ended and time.monotonic() > deadline,
            }
            exceeded = next((name for name in passed if passed[name]), "")
            if laps.mark and not (exceeded or ended):
                printed += unread(stdout, len(printed))
                exceeded = laps.exceeded(printed, family.seconds, time.monotonic() - began)
            if exceeded or ended:
                return exceeded


def unread(file: IO[bytes], start: int) -> bytes:
    """The program shares the file's position, so that must not move."""
    if size(file) <= start:
        return b""
    with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return content[start:]


class Family:
    """The program and all that it starts."""

    def __init__(self) -> None:
        import psutil

        self.mark = os.urandom(8).hex()
        self.strangers = set(psutil.pids())
        self.members: dict[psutil.Process, float] = {}  # The CPU seconds of each.
        self.memory = 0

    @property
    def seconds(self) -> float:
        return sum(self.members.values())

    def adopt_children(self) -> None:
        import psutil

        for pid in set(psutil.pids()) - self.strangers:
            with contextlib.suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                parents = {os.getpid(), *(known.pid for known in self.members)}
                if process.ppid() in parents or process.environ().get(MARK) == self.mark:
                    self.members.setdefault(process, 0.0)

    def measure(self) -> None:
        import psutil

        self.adopt_children()
        own, shared = 0, 0  # What forked workers share is counted once.
        for process in self.members:
            with contextlib.suppress(psutil.Error):
                self.members[process] = sum(process.cpu_times()[:2])
                resident = private = process.memory_info().rss
                if len(self.members) > 1:
                    with contextlib.suppress(psutil.AccessDenied):
                        private = process.memory_full_info().uss
                own, shared = own + private, max(shared, resident - private)
        self.memory = max(self.memory, own + shared)

    def activity(self) -> object:
        """Something that stays the same only while they all do nothing."""
        import psutil

        for process in self.members:
            with contextlib.suppress(psutil.Error):
                # Elsewhere, a process that waits is also said to be running.
                if sys.platform == "linux" and process.status() == psutil.STATUS_RUNNING:
                    return object()
        return round(self.seconds, 2)

    def kill(self) -> None:
        import psutil

        killed = -1
        while killed < len(self.members):  # Again, for any that were born meanwhile.
            killed = len(self.members)
            for process in self.members:
                with contextlib.suppress(psutil.Error):
                    process.kill()
            self.adopt_children()


class Typist:
    def __init__(
        self, source: IO[bytes], keyboard: IO[bytes] | None, screen: IO[bytes], pasted: int
    ) -> None:
        self.pasted = pasted  # How many bytes of the input's start count as one line.
        self.source, self.keyboard, self.screen = source, keyboard, screen
        self.reads: list[int] = []
        self.typing = threading.Thread()
        self.state: object = None
        self.polls, self.since = 0, time.monotonic()

    def consider(self, activity: object) -> float:
        """Give a line if the program has been quiet. Returns how long we kept it waiting."""
        state = activity, size(self.screen), len(self.reads)
        if state != self.state or self.typing.is_alive():
            self.state, self.polls, self.since = state, 0, time.monotonic()
        self.polls += 1
        if self.polls < QUIET_POLLS or not self.keyboard or self.keyboard.closed:
            return 0
        self.reads.append(size(self.screen))
        self.typing = threading.Thread(target=self.type, args=(self.keyboard,), daemon=True)
        self.typing.start()  # A long line blocks until it is read.
        return time.monotonic() - self.since

    def type(self, keyboard: IO[bytes]) -> None:
        with contextlib.suppress(OSError, ValueError):  # The program has ended.
            pasted, self.pasted = self.source.read(self.pasted), 0
            if keyboard.write(pasted or self.source.readline()):
                keyboard.flush()
            else:
                keyboard.close()

    def close(self) -> None:
        if self.keyboard:
            with contextlib.suppress(OSError):
                self.keyboard.close()


def keep(stream: io.BufferedReader, ends: Ends) -> None:
    with stream:
        while chunk := stream.read1():
            ends.add(chunk)


def plain(printed: bytes | bytearray) -> bytes:
    """On Windows, runtimes write CRLF where the program printed a newline."""
    return bytes(printed.replace(b"\r\n", b"\n") if os.name == "nt" else printed)


def size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size
