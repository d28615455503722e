"""Has an interpreter that is already started fork itself, which is quicker than starting another.

The interpreter runs under the same limits and user as a program would. Its side of this is
languages/python/fork.py. If anything goes wrong, the program is started the plain way.
"""

from __future__ import annotations

import _signal as signal  # type: ignore[import-not-found]  # `signal` would import enum.
import marshal
import os
import select

from grader.run.sandbox.processes import read_proc
from grader.run.sandbox.starting import Child, memory_file, send, socket_pair
from grader.run.sandbox.typist import let_go, next_read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

SETTINGS = "command", "env", "fork", "cpu", "stack", "disk", "typed"  # Fixed once it has started.


class Interpreter(Child):
    """Its methods raise OSError if it does not do its part."""

    def __init__(self, job: dict[str, Any], folder: str, uid: int | None) -> None:
        self.settings = [job[name] for name in SETTINGS]
        self.patience: float = job["patience"]
        self.state: object = None
        (self.requests, requests), (self.jobs, jobs) = socket_pair(), socket_pair()
        # Python notes at the start whether each stream is a file or a pipe.
        reader, writer = os.pipe()
        file = memory_file([])
        streams = reader if job["typed"] else file, writer, writer, requests.fileno(), jobs.fileno()
        super().__init__({**job, "args": (), "env": job["env"] | job["fork"]}, streams, folder, uid)
        for descriptor in (reader, writer, file, requests.detach(), jobs.detach()):
            os.close(descriptor)

    def suits(self, job: dict[str, Any]) -> bool:
        return self.settings == [job[name] for name in SETTINGS] and self.state == self.inspect()

    def fork(self, job: dict[str, Any], streams: Sequence[int]) -> int:
        """The new process is the launcher's own child by the time that this returns."""
        if self.state is None:
            self.receive(self.requests)
            self.state = self.inspect()
        os.kill(self.pid, signal.SIGCONT)  # The last program may have stopped it.
        self.requests.send(b".")
        pid = int(self.receive(self.requests))
        self.receive(self.requests)
        more = [memory_file([marshal.dumps(list(job["args"]))])] if job["args"] else []
        try:
            send(self.jobs, b".", [*streams, *more])
        finally:
            for descriptor in more:
                os.close(descriptor)
        return pid

    def started_child(self) -> bool:
        """Once the child has ended: whether it got as far as the program."""
        return bool(select.select([self.jobs], [], [], 0)[0] and self.jobs.recv(16))

    def inspect(self) -> object:
        """What a program could change from outside, for the next one to inherit."""
        try:
            priority = os.getpriority(os.PRIO_PROCESS, self.pid), os.sched_getscheduler(self.pid)
            return read_proc(f"{self.pid}/limits"), os.sched_getaffinity(self.pid), priority
        except OSError:
            return "gone"

    def receive(self, channel: Any) -> bytes:
        waited = [channel, self.listener] if self.listener else [channel]
        while ready := select.select(waited, [], [], self.patience)[0]:
            if channel not in ready:  # With typed input, even its own start is held at each read.
                let_go(self.listener, next_read(self.listener))
            elif message := channel.recv(16):
                return bytes(message)
            else:
                break
        raise OSError("the interpreter did not answer")

    def finish(self) -> str:
        self.requests.close()
        self.jobs.close()
        return super().finish()
