"""One run that answers several jobs, so that a program which is slow to start does so once.

A job `in_turns` is answered as soon as its output ends with the lap mark. The next such job's input
is then added to the same standard input. The run is watched and limited all the while, and nothing
touches its folder before it has ended. See launcher.py for what this file may import.
"""

from __future__ import annotations

import os

from grader.run.sandbox.launcher import chunks, postponed, receive, send

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETTINGS = "in_turns", "command", "args", "env", "lap_mark", "memory", "stack"


class Turns:
    def __init__(self, job: dict[str, Any], stdin: int) -> None:
        self.job = job  # The latest.
        self.is_answered = False
        self.seconds = 0.0  # Those that earlier answers have reported.
        self.reader, self.writer = os.pipe()
        os.fchmod(self.reader, 0o666)  # So that another user's program can open /dev/stdin.
        os.set_blocking(self.writer, False)
        with open(stdin, "rb") as file:
            self.unsent = bytearray(file.read())

    def feed(self) -> None:
        """Gives the program as much of its input as it has room for."""
        try:
            del self.unsent[: os.write(self.writer, self.unsent)]
        except OSError:  # The pipe is full, or the program has closed it.
            return

    def answer(self, output: bytearray, seconds: float, memory: int) -> None:
        reply = {"status": 0, "exceeded": "", "stdout": output, "stderr": b"", "files": {}}
        send({**reply, "seconds": seconds - self.seconds, "memory": memory})
        output.clear()
        self.seconds, self.is_answered = seconds, True

    def take_next(self) -> bool:
        """False if the next job needs a run of its own. It is then left for the launcher."""
        job = receive()
        if job["files"] or job["collect"] or any(job[key] != self.job[key] for key in SETTINGS):
            postponed.append(job)
            return False
        self.job, self.is_answered = job, False
        self.unsent += b"".join(chunks(job["input_size"]))
        return True

    def finish(self, reply: dict[str, Any]) -> dict[str, Any]:
        os.close(self.writer)
        return {**reply, "seconds": reply["seconds"] - self.seconds, "is_late": self.is_answered}
