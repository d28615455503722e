"""A guarded server on loopback. It has its address before any web library is imported."""

import contextlib
import importlib.util
import os
import socket
import sys
import threading
import webbrowser

from grader.errors import MachineError, UsageError
from grader.messages import _
from grader.web.guards import LOOPBACK, Application, Guards, forwarded_host

# Tried in turn. A browser keeps unsaved work by port, so the same one should come back.
USUAL_PORTS = (*range(8642, 8652), 0)
NEEDED = ("starlette", "uvicorn", "websockets", "nicegui")


class Server:
    """It listens from the start, so a request that comes before `run` waits and is answered."""

    def __init__(self, port: int | None, path: str = "/") -> None:
        if not all(map(importlib.util.find_spec, NEEDED)):
            command = 'pip install ".[web]"'
            message = _(
                "This command needs the extra `web`. In the grader's folder, type: {command}",
                command=command,
            )
            raise MachineError(message)
        self.socket, self.path = _listen(port), path
        self.port: int = self.socket.getsockname()[1]
        self.guards = Guards(self.port)

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.port}{self.path}?token={self.guards.token}"

    @property
    def forwarded_address(self) -> str | None:
        host = forwarded_host(self.port)
        return host and f"https://{host}{self.path}?token={self.guards.token}"

    def open_browser(self) -> None:
        """Not where there is no desktop, as a text browser would take over the terminal."""
        has_desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
        if has_desktop or sys.platform != "linux":
            once = f"http://{LOOPBACK}:{self.port}{self.path}?token={self.guards.ticket}"
            address = self.forwarded_address or once
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    def run(self, application: Application) -> None:
        """Until Ctrl-C."""
        import uvicorn

        config = uvicorn.Config(
            self.guards.around(application),
            interface="asgi3",
            loop="asyncio",
            log_config=None,
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=10,
        )
        with self.socket, contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([self.socket])


def _listen(port: int | None) -> socket.socket:
    for each in USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((LOOPBACK, each))
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno else str(error)
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    message = _(
        "Port {port} cannot be used: {reason}. Choose another with --port.",
        port=each,
        reason=reason,
    )
    raise UsageError(message)
