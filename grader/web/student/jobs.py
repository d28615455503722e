"""Joins a page's socket to a process that grades or runs. Closing the socket stops it.

Each job has a process of its own, as a command does. The next one is started ahead of time, so
that nobody waits for its imports.
"""

import asyncio
import contextlib
import json
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator

from starlette.websockets import WebSocket, WebSocketDisconnect

from grader.practice.work import Work
from grader.text import decode

# It takes this process's path before it imports anything. nox has put the grader's needs there,
# and the current folder may hold a student's `json.py`.
BOOT = (
    "import sys; sys.path[:], sys.argv[:] = sys.argv[2:], sys.argv[1:2]; "
    "from grader.web.student.worker import main; main()"
)
LONGEST_LINE = 64 << 20
SECONDS_TO_STOP = 10


class Jobs:
    def __init__(self, sandbox: str) -> None:
        self.sandbox = sandbox
        self._spare: asyncio.Future[Process] | None = None

    @contextlib.asynccontextmanager
    async def lifespan(self, application: object) -> AsyncIterator[None]:
        self._prepare()
        yield
        if self._spare:
            await _end(await self._spare)

    async def serve(self, socket: WebSocket, work: Work) -> None:
        """Every message, either way, is a line of JSON. worker.py says what they hold."""
        await socket.accept()
        spare, self._spare = self._spare, None
        worker = await spare if spare else None
        if not worker or worker.returncode is not None:
            worker = await _start()
        _tell(worker, json.dumps([str(work.kata), work.typed_kata, self.sandbox]))
        relays = [asyncio.create_task(relay(socket, worker)) for relay in (_to_worker, _to_page)]
        try:
            await asyncio.wait(relays, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for relay in relays:
                relay.cancel()
            await _end(worker)
        self._prepare()

    def _prepare(self) -> None:
        self._spare = self._spare or asyncio.ensure_future(_start())


async def _start() -> Process:
    # In a session of its own, so that the terminal's Ctrl-C reaches only the server.
    words = ["-c", BOOT, sys.argv[0], *sys.path]
    return await asyncio.create_subprocess_exec(
        sys.executable, *words, stdin=PIPE, stdout=PIPE, limit=LONGEST_LINE, start_new_session=True
    )


def _tell(worker: Process, line: str) -> None:
    assert worker.stdin
    worker.stdin.write(f"{line}\n".encode())


async def _to_worker(socket: WebSocket, worker: Process) -> None:
    async for line in socket.iter_text():
        _tell(worker, line)


async def _to_page(socket: WebSocket, worker: Process) -> None:
    assert worker.stdout
    with contextlib.suppress(WebSocketDisconnect):
        async for line in worker.stdout:
            await socket.send_text(decode(line))
        await socket.close()


async def _end(worker: Process) -> None:
    """A worker takes the end of its input as Ctrl-C, and so clears its sandboxes away."""
    assert worker.stdin
    worker.stdin.close()
    try:
        await asyncio.wait_for(worker.communicate(), SECONDS_TO_STOP)
    except asyncio.TimeoutError:
        worker.kill()
        await worker.wait()
