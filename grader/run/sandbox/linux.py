"""Runs one job at a time on Linux: forks it, measures it, and kills all that it started.

Only the program's direct parent learns its true CPU time, peak memory and fatal signal, which is
why this runs inside the sandbox, as process 1. See launcher.py for what it may import.
"""

from __future__ import annotations

import _signal as signal  # type: ignore[import-not-found]  # `signal` would import enum.
import fcntl
import os
import select
import sys
import time

from grader.run.sandbox.forking import Interpreter
from grader.run.sandbox.kernel import prctl
from grader.run.sandbox.landlock import SEMAPHORES, SOCKET_FILES_SINCE, ruleset, version
from grader.run.sandbox.processes import Process, as_user, descendants, shared_memory
from grader.run.sandbox.seccomp import forbid
from grader.run.sandbox.starting import Child, Confinement, memory_file
from grader.run.sandbox.storage import (
    folder_bytes,
    nameless_bytes,
    owned_by,
    remove_all,
    segment_bytes,
)
from grader.run.sandbox.streams import Ends, Laps, Start
from grader.run.sandbox.turns import Turns
from grader.run.sandbox.typist import Typist, is_held

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

POLL_SECONDS = 0.02
STORAGE_SECONDS = 0.1  # Between looks at what a program has stored, which take longer.
F_SETPIPE_SZ = 1031
PR_SET_DUMPABLE, PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 4, 36, 38


class Supervisor:
    def __init__(self, setup: dict[str, Any]) -> None:
        self.uid: int | None = setup["uid"]
        self.scratch: str = setup["writable"][0]
        self.uncapped: Sequence[str] = setup.get("uncapped", ())
        self.is_init = os.getpid() == 1
        self.interpreter: Interpreter | None = None
        self.fork_failures = 0
        if "export_descriptor" in setup:  # What we open ourselves, exec closes already.
            os.set_inheritable(setup["export_descriptor"], False)
        if not self.is_init:
            prctl(PR_SET_CHILD_SUBREAPER, 1)  # Detached children stay our descendants.
            prctl(PR_SET_NO_NEW_PRIVS, 1)
        rules = 0
        self.shared: Sequence[str] = ()  # Folders that other users' programs can write too.
        if setup["mode"] == "user":
            rules = ruleset([*setup["readable"], setup["program"]], setup["writable"])
            self.shared = [SEMAPHORES] if rules else [SEMAPHORES, "/tmp", "/var/tmp"]
            forbid(has_namespaces=False, has_unix_sockets=version() >= SOCKET_FILES_SINCE)
        elif setup["mode"] == "bubblewrap":
            forbid(has_namespaces=True, has_unix_sockets=True)
        self.confinement = Confinement(self.scratch, self.uid, rules)
        if self.uid is None:
            prctl(PR_SET_DUMPABLE, 0)  # Or the program could forge replies through /proc/1/fd.
        # Process 1 is immune to signals that it has no handler for, and exec inherits SIG_IGN.
        for number in (signal.SIGINT, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        self.wakeup, wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)

    def execute(self, job: dict[str, Any], chunks: Iterable[bytes]) -> dict[str, Any]:
        stdin = memory_file(chunks)
        output, errors = Start(job["output"]), Ends(job["errors_kept"])
        stdout, stderr = Pipe(output), Pipe(errors)
        typist = Typist(stdin, stdout.drain, self.uid, job["pasted"]) if job["typed"] else None
        self.turns = turns = Turns(job, stdin) if job["in_turns"] else None
        source = os.dup(typist.reader) if typist else turns.reader if turns else stdin
        streams = source, stdout.writer, stderr.writer
        self.strangers = {"1"} if self.is_init else set(os.listdir("/proc"))
        self.pid = 0
        self.output, self.laps = output, Laps(job["lap_mark"], job["lap"], job["lap_wall"])

        child = self.start(job, streams)
        self.listener = child.listener
        self.seconds = self.asleep = self.unchecked = 0.0
        self.memory = self.last_shared = 0
        self.status: int | None = None
        for descriptor in streams:
            os.close(descriptor)
        try:
            exceeded = self.watch(job, stdout, stderr, typist)
        except BaseException:
            self.kill_all()
            self.sweep()
            raise
        if isinstance(child, Interpreter):
            not_started = ""
            self.reap()
            if descendants(self.strangers):  # Otherwise the interpreter can serve again.
                self.kill_all()
        else:
            self.kill_all()
            not_started = child.finish()
        for pipe in (stdout, stderr):
            pipe.drain()
            os.close(pipe.reader)
        exceeded = exceeded or ("output" if output.overflowed else self.overstored(job, []))
        self.sweep()
        reply = {
            "stdout": output.data,
            "stderr": errors.data,
            "exceeded": exceeded,
            "status": self.status,
            "seconds": self.seconds,
            "memory": self.memory,
            "reads": typist.finish() if typist else (),
            "not_started": not_started,
        }
        return turns.finish(reply) if turns else reply

    def start(self, job: dict[str, Any], streams: Sequence[int]) -> Child:
        """Sets `pid`. Returns that process, or the interpreter that it was forked from."""
        if self.interpreter and not self.interpreter.suits(job):
            self.kill_all()
        while job["fork"] and self.fork_failures < 2:
            self.interpreter = self.interpreter or Interpreter(job, self.confinement)
            try:
                self.pid = self.interpreter.start(job, streams)
            except (OSError, ValueError):
                self.fork_failures += 1
                self.kill_all()
            else:
                self.fork_failures = 0
                self.strangers = (self.strangers | self.interpreter.idle) - {str(self.pid)}
                return self.interpreter
        child = Child(job, streams, self.confinement)
        self.pid = child.pid
        return child

    def watch(self, job: dict[str, Any], stdout: Pipe, stderr: Pipe, typist: Typist | None) -> str:
        """Wait for the program to end. Returns the limit that it passed first, if any."""
        pipes = {stdout.reader: stdout, stderr.reader: stderr}
        events = select.poll()
        events.register(0, select.POLLIN if self.turns else select.POLLHUP)
        events.register(self.wakeup, select.POLLIN)
        # Most runs are over before a roomy pipe need be read, and each line would wake us.
        unwatched = [*pipes]
        if typist and self.listener:
            events.register(self.listener, select.POLLIN)
        started = measured = time.monotonic()
        while self.status is None:
            while unwatched and (measured > started or not (stdout.is_roomy and stderr.is_roomy)):
                events.register(unwatched.pop(), select.POLLIN)
            if self.turns:
                self.take_turn(self.turns)
            for descriptor, event in events.poll(POLL_SECONDS * 1000):
                if descriptor == 0:
                    if not self.turns or event & select.POLLHUP:
                        sys.exit()  # The grader has gone.
                    if not self.turns.take_next():
                        return ""
                    self.begin_lap(self.turns.job, self.turns.seconds)
                elif descriptor == self.wakeup:
                    os.read(descriptor, 4096)
                    self.reap()
                elif descriptor in pipes and event & select.POLLIN:
                    pipes[descriptor].read()
                elif typist and event & select.POLLIN:
                    typist.let_read(descriptor)
                else:  # It has been closed.
                    events.unregister(descriptor)
            if stdout.kept.overflowed:
                return "output"
            now = time.monotonic()
            if self.status is None and now - measured >= POLL_SECONDS:
                if exceeded := self.measure(job, now - measured, typist):
                    return exceeded
                if now - started > job["patience"]:
                    return "starved"
                measured = now
        return ""

    def take_turn(self, turns: Turns) -> None:
        turns.feed()
        if not turns.is_answered and self.output.data.endswith(turns.job["lap_mark"]):
            seconds = self.seconds + sum(each.seconds for each in descendants(self.strangers))
            turns.answer(self.output.data, seconds, self.memory)
            self.begin_lap(turns.job, seconds)

    def begin_lap(self, job: dict[str, Any], seconds: float) -> None:
        self.laps = Laps(job["lap_mark"], job["lap"], job["lap_wall"])
        self.laps.began = seconds, seconds + self.asleep

    def measure(self, job: dict[str, Any], interval: float, typist: Typist | None) -> str:
        family = descendants(self.strangers)
        memory = sum(process.resident for process in family)
        if len(family) > 1 and memory > self.memory:
            # One look can count a page twice, if a process forks or ends in the middle of it.
            shared = shared_memory(family, self.uid)
            memory, self.last_shared = min(shared, self.last_shared), shared
        self.memory = max(self.memory, memory)
        if self.memory > job["memory"]:
            return "memory"
        self.unchecked += interval
        if self.unchecked > STORAGE_SECONDS and (exceeded := self.overstored(job, family)):
            return exceeded
        seconds = self.seconds + sum(process.seconds for process in family)
        if seconds > job["cpu"] + 0.02:
            return "cpu"
        if exceeded := self.laps.exceeded(self.output.data, seconds, seconds + self.asleep):
            return exceeded
        # Time spent waiting for a core, or for us, is the machine's load and not the program's.
        if (self.turns and self.turns.is_answered) or any(each.is_runnable() for each in family):
            return ""
        if typist and (is_held(self.listener) if self.listener else typist.offer_to_sleeper()):
            return ""
        if typist and self.listener and self.asleep > job["wall"] / 2 and typist.offer():
            return ""  # It may be reading by some means that the filter does not know.
        self.asleep += min(interval, 5 * POLL_SECONDS)
        return "wall" if seconds + self.asleep > job["wall"] else ""

    def overstored(self, job: dict[str, Any], family: Sequence[Process]) -> str:
        """The limit that the program has passed by what it keeps outside its processes, if any."""
        self.unchecked = 0
        most = job["disk"] + (1 << 20)  # One file that reaches its own limit is a failed write.
        if any(folder_bytes(folder, most) > most for folder in self.uncapped):
            return "output"
        pids = [process.pid for process in family]
        held = as_user(self.uid, lambda: nameless_bytes(pids)) if pids else 0
        held += segment_bytes() if self.is_init else 0
        held += sum(entry.stat(follow_symlinks=False).st_blocks * 512 for entry in self.left())
        return "memory" if held > job["memory"] + job["input_size"] else ""

    def left(self) -> list[os.DirEntry[str]]:
        return owned_by(self.uid, self.shared, but=self.scratch)

    def sweep(self) -> None:
        """As the program's user, since another program could swap a folder for a link meanwhile."""
        if entries := self.left():
            as_user(self.uid, lambda: remove_all(entries))

    def reap(self) -> bool:
        """Collect ended children. False once there are no children at all."""
        while True:
            try:
                pid, status, usage = os.wait4(-1, os.WNOHANG)
            except ChildProcessError:
                return False
            if pid == 0:
                return True
            if not self.pid or (self.interpreter and str(pid) in self.interpreter.idle):
                continue
            self.seconds += usage.ru_utime + usage.ru_stime
            self.memory = max(self.memory, usage.ru_maxrss << 10)  # Polling misses short peaks.
            if pid == self.pid:
                self.status = os.waitstatus_to_exitcode(status)

    def kill_all(self) -> None:
        if self.interpreter:
            self.strangers -= self.interpreter.idle
        while self.reap():
            for pid in [-1] if self.is_init else [each.pid for each in descendants(self.strangers)]:
                try:  # noqa: SIM105  # contextlib is slow to import.
                    os.kill(pid, signal.SIGKILL)
                except ProcessLookupError:
                    pass
            time.sleep(0.001)
        if self.interpreter:
            self.interpreter.finish()
            self.interpreter = None


class Pipe:
    """One of the program's output streams."""

    def __init__(self, kept: Start | Ends) -> None:
        self.reader, self.writer = os.pipe()
        self.kept = kept
        self.size = 0
        os.fchmod(self.writer, 0o666)  # So that another user's program can open /dev/stdout.
        os.set_blocking(self.reader, False)
        self.is_roomy = True
        try:
            # Some runtimes drop what does not fit in the pipe when they are told to exit.
            fcntl.fcntl(self.writer, F_SETPIPE_SZ, 1 << 20)
        except OSError:
            self.is_roomy = False

    def read(self) -> bool:
        """False if there is nothing to read."""
        try:
            chunk = os.read(self.reader, 1 << 15)
        except BlockingIOError:
            return False
        self.size += len(chunk)
        self.kept.add(chunk)
        return bool(chunk)

    def drain(self) -> int:
        """Read all that has been written. Returns its size, from the start."""
        while not self.kept.overflowed and self.read():
            pass
        return self.size
