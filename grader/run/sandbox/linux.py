"""Runs one job at a time on Linux: forks it, measures it, and kills all that it started.

Only the program's direct parent learns its true CPU time, peak memory and fatal signal, which is
why this runs inside the sandbox, as process 1. See launcher.py for what it may import.
"""

from __future__ import annotations

import _signal as signal  # type: ignore[import-not-found]  # `signal` would import enum.
import fcntl
import os
import resource
import select
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, NoReturn

POLL_SECONDS = 0.02
PAGE = resource.getpagesize()
TICKS = os.sysconf("SC_CLK_TCK")
# Spelt out, as Pythons built for old systems, such as conda's, lack some of these names.
F_SETPIPE_SZ, F_ADD_SEALS, F_SEAL_GROW, F_SEAL_WRITE = 1031, 1033, 4, 8
MFD_CLOEXEC, MFD_ALLOW_SEALING = 1, 2
PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 1, 4, 36, 38


class Supervisor:
    def __init__(self, setup: dict[str, Any]) -> None:
        self.uid: int | None = setup["uid"]
        self.scratch: str = setup["writable"][0]
        self.is_init = os.getpid() == 1
        if "export_descriptor" in setup:  # What we open ourselves, exec closes already.
            os.set_inheritable(setup["export_descriptor"], False)
        if not self.is_init:
            prctl(PR_SET_CHILD_SUBREAPER, 1)  # Detached children stay our descendants.
            prctl(PR_SET_NO_NEW_PRIVS, 1)
        if self.uid is None:
            prctl(PR_SET_DUMPABLE, 0)  # Or the program could forge replies through /proc/1/fd.
        # Process 1 is immune to signals that it has no handler for, and exec inherits SIG_IGN.
        for number in (signal.SIGINT, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        self.wakeup, wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)

    def execute(self, job: dict[str, Any], chunks: Iterator[bytes]) -> dict[str, Any]:
        # A file in memory can be sized, mapped and opened again, and has no path to betray.
        stdin = memory_file()
        for chunk in chunks:
            os.write(stdin, chunk)
        os.lseek(stdin, 0, os.SEEK_SET)
        fcntl.fcntl(stdin, F_ADD_SEALS, F_SEAL_GROW | F_SEAL_WRITE)
        stdout = Capture(job["output"], job["output"])
        stderr = Capture(job["errors"], job["errors_kept"])
        self.strangers = set() if self.is_init else set(os.listdir("/proc"))
        self.seconds, self.memory = 0.0, 0
        self.status: int | None = None

        self.pid = os.fork()
        if self.pid == 0:
            self.become_program(job, (stdin, stdout.writer, stderr.writer))
        for descriptor in (stdin, stdout.writer, stderr.writer):
            os.close(descriptor)
        try:
            exceeded = self.watch(job, stdout, stderr)
        finally:
            self.kill_all()
        return {
            "stdout": stdout.finish(),
            "stderr": stderr.finish(),
            "exceeded": exceeded or ("output" if stdout.flooded or stderr.flooded else ""),
            "status": self.status,
            "seconds": self.seconds,
            "memory": self.memory,
        }

    def become_program(self, job: dict[str, Any], streams: tuple[int, int, int]) -> NoReturn:
        try:
            os.setsid()
            for number, descriptor in enumerate(streams):
                os.dup2(descriptor, number)
            os.chdir(self.scratch)
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            limit(resource.RLIMIT_CORE, 0)
            limit(resource.RLIMIT_CPU, int(job["cpu"]) + 2)  # In case we die first.
            limit(resource.RLIMIT_STACK, job["stack"])
            limit(resource.RLIMIT_FSIZE, job["disk"])
            limit(resource.RLIMIT_NOFILE, 1024)
            if self.uid is not None:
                os.setgroups([])
                os.setgid(self.uid)
                os.setuid(self.uid)
            if self.is_init or self.uid is not None:  # Otherwise it counts the user's desktop.
                limit(resource.RLIMIT_NPROC, job["processes"])
            if not self.is_init:
                prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
            os.execve(job["command"][0], job["command"], job["env"])
        except OSError as error:
            os.write(2, f"{job['command'][0]} could not start: {error.strerror}\n".encode())
        finally:
            os._exit(127)

    def watch(self, job: dict[str, Any], stdout: Capture, stderr: Capture) -> str:
        """Wait for the program to end. Returns the limit that it passed first, if any."""
        captures = {stdout.reader: stdout, stderr.reader: stderr}
        events = select.poll()
        events.register(0, select.POLLHUP)
        for descriptor in (self.wakeup, *captures):
            events.register(descriptor, select.POLLIN)
        started = measured = time.monotonic()
        while self.status is None:
            for descriptor, _ in events.poll(POLL_SECONDS * 1000):
                if descriptor == 0:
                    sys.exit()  # The grader has gone.
                if descriptor == self.wakeup:
                    os.read(descriptor, 4096)
                    self.reap(os.WNOHANG)
                elif not captures[descriptor].read():
                    events.unregister(descriptor)
            if stdout.flooded or stderr.flooded:
                return "output"
            now = time.monotonic()
            if self.status is None and now - measured >= POLL_SECONDS:
                measured = now
                usage = self.descendants().values()
                self.memory = max(self.memory, sum(memory for _, memory in usage))
                if self.memory > job["memory"]:
                    return "memory"
                if self.seconds + sum(seconds for seconds, _ in usage) > job["cpu"] + 0.02:
                    return "cpu"
                late = now - started - job["wall"]
                if late > 0 and late > min(queued_seconds(self.pid), 10 * job["wall"]):
                    return "wall"
        return ""

    def reap(self, options: int) -> bool:
        """Collect ended children. False once there are no children at all."""
        while True:
            try:
                pid, status, usage = os.wait4(-1, options)
            except ChildProcessError:
                return False
            if pid == 0:
                return True
            self.seconds += usage.ru_utime + usage.ru_stime
            self.memory = max(self.memory, usage.ru_maxrss << 10)  # Polling misses short peaks.
            if pid == self.pid:
                self.status = os.waitstatus_to_exitcode(status)

    def kill_all(self) -> None:
        while self.reap(os.WNOHANG):
            for pid in [-1] if self.is_init else self.descendants():
                try:  # noqa: SIM105  # contextlib is slow to import.
                    os.kill(pid, signal.SIGKILL)
                except ProcessLookupError:
                    pass
            time.sleep(0.001)

    def descendants(self) -> dict[int, tuple[float, int]]:
        """The CPU seconds and resident bytes of each process below this one."""
        children: dict[int, list[tuple[int, list[bytes]]]] = {}
        for name in os.listdir("/proc"):
            if name.isdigit() and name not in self.strangers:
                fields = read_proc(f"{name}/stat").rpartition(b")")[2].split()
                if fields:
                    children.setdefault(int(fields[1]), []).append((int(name), fields))
        found = {}
        parents = [os.getpid()]
        while parents:
            for pid, fields in children.pop(parents.pop(), []):
                found[pid] = (sum(map(int, fields[11:15])) / TICKS, int(fields[21]) * PAGE)
                parents.append(pid)
        return found


class Capture:
    """One output stream, of which the last `kept` bytes are remembered."""

    def __init__(self, most: int, kept: int) -> None:
        self.reader, self.writer = os.pipe()
        self.room, self.kept = most, kept
        self.data = bytearray()
        os.fchmod(self.writer, 0o666)  # So that another user's program can open /dev/stdout.
        os.set_blocking(self.reader, False)
        try:  # noqa: SIM105
            # Some runtimes drop what does not fit in the pipe when they are told to exit.
            fcntl.fcntl(self.writer, F_SETPIPE_SZ, 1 << 20)
        except OSError:
            pass

    @property
    def flooded(self) -> bool:
        return self.room < 0

    def read(self) -> bool:
        """False at the end of the stream."""
        try:
            chunk = os.read(self.reader, 1 << 15)
        except BlockingIOError:
            return False
        self.room -= len(chunk)
        self.data += chunk
        if not self.flooded:
            del self.data[: -self.kept]
        return bool(chunk)

    def finish(self) -> bytearray:
        while not self.flooded and self.read():
            pass
        os.close(self.reader)
        return self.data


def memory_file() -> int:
    flags = MFD_CLOEXEC | MFD_ALLOW_SEALING
    if hasattr(os, "memfd_create"):
        return os.memfd_create("input", flags)
    import ctypes

    return int(ctypes.CDLL(None).memfd_create(b"input", flags))


def queued_seconds(pid: int) -> float:
    """How long the program was ready to run but had no core: the machine's load, not its fault."""
    try:
        threads = os.listdir(f"/proc/{pid}/task")
    except OSError:
        return 0
    records = [read_proc(f"{pid}/task/{thread}/schedstat").split() for thread in threads]
    return max((int(fields[1]) for fields in records if fields), default=0) / 1e9


def read_proc(name: str) -> bytes:
    try:
        with open(f"/proc/{name}", "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""


def limit(kind: int, value: int) -> None:
    hard = resource.getrlimit(kind)[1]
    value = value if hard == resource.RLIM_INFINITY else min(value, hard)
    resource.setrlimit(kind, (value, value))


def prctl(option: int, value: int) -> None:
    import ctypes

    if ctypes.CDLL(None).prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))) != 0:
        raise OSError(f"prctl option {option} was refused")
