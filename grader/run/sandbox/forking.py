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
from grader.run.sandbox.starting import Child, Confinement, memory_file, send, socket_pair
from grader.run.sandbox.typist import let_go, next_read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

SETTINGS = "command", "env", "fork", "cpu", "stack", "disk", "typed"  # Fixed once it has started.
AT_ONCE = 6  # Children that are asked for together, as that is cheaper than one by one.


class Interpreter(Child):
    """Its methods raise OSError if it does not do its part."""

    def __init__(self, job: dict[str, Any], within: Confinement) -> None:
        self.settings = [job[name] for name in SETTINGS]
        self.patience: float = job["patience"]
        self.state: object = None
        self.waiting: dict[int, Any] = {}  # Each child that has had no job, and the way to it.
        self.requests, requests = socket_pair()
        # Python notes at the start whether each stream is a file or a pipe.
        reader, writer = os.pipe()
        file = memory_file([])
        streams = reader if job["typed"] else file, writer, writer, requests.fileno()
        super().__init__({**job, "args": (), "env": job["env"] | job["fork"]}, streams, within)
        for descriptor in (reader, writer, file, requests.detach()):
            os.close(descriptor)

    @property
    def idle(self) -> set[str]:
        """Its processes that are no program's."""
        return set(map(str, (self.pid, *self.waiting)))

    def suits(self, job: dict[str, Any]) -> bool:
        return self.settings == [job[name] for name in SETTINGS]

    def start(self, job: dict[str, Any], streams: Sequence[int]) -> int:
        """The process that has taken the job, which is the launcher's own child."""
        if not self.waiting:
            self.fork()
        pid, channel = next(iter(self.waiting.items()))
        if inspect(pid) != self.state:
            raise OSError("an earlier program has changed it")
        os.kill(pid, signal.SIGCONT)  # That may also have stopped it.
        more = [memory_file([marshal.dumps(list(job["args"]))])] if job["args"] else []
        try:
            send(channel, b".", [*streams, *more])
        finally:
            for descriptor in more:
                os.close(descriptor)
        self.receive(channel)
        self.waiting.pop(pid).close()
        return pid

    def fork(self) -> None:
        if self.state is None:
            self.receive(self.requests)
            self.state = inspect(self.pid)
        os.kill(self.pid, signal.SIGCONT)
        ours, theirs = zip(*(socket_pair() for _ in range(AT_ONCE)), strict=True)
        send(self.requests, b".", [each.fileno() for each in theirs])
        for each in theirs:
            each.close()
        pids = map(int, self.receive(self.requests).split())
        self.waiting = dict(zip(pids, ours, strict=True))
        self.receive(self.requests)

    def receive(self, channel: Any) -> bytes:
        waited = [channel, self.listener] if self.listener else [channel]
        while ready := select.select(waited, [], [], self.patience)[0]:
            if channel not in ready:  # With typed input, even its own start is held at each read.
                let_go(self.listener, next_read(self.listener))
            elif message := channel.recv(256):
                return bytes(message)
            else:
                break
        raise OSError("the interpreter did not answer")

    def finish(self) -> str:
        for channel in (self.requests, *self.waiting.values()):
            channel.close()
        return super().finish()


def inspect(pid: int) -> object:
    """What a program could change from outside, for the next one to inherit."""
    priority = os.getpriority(os.PRIO_PROCESS, pid), os.sched_getscheduler(pid)
    return read_proc(f"{pid}/limits"), os.sched_getaffinity(pid), priority
