"""Who may reach a served page: whoever has its token, by this machine's name, from its own pages.

This is plain ASGI round a whole application, so no route, static file or socket can be left out.
"""

import hmac
import os
import secrets
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any
from urllib.parse import parse_qs

from grader.messages import _

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

LOOPBACK = "127.0.0.1"
# A response may set its own instead.
HEADERS = {
    "cache-control": "no-store",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
}


def forwarded_host(port: int) -> str | None:
    """The name under which a Codespace offers this port."""
    name = os.environ.get("CODESPACE_NAME")
    domain = os.environ.get("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN")
    return f"{name}-{port}.{domain}".lower() if name and domain else None


class Guards:
    def __init__(self, port: int) -> None:
        self.token = secrets.token_urlsafe(24)
        # Good for one request. Other users can read a browser's command line, so it gets this.
        self.ticket: str | None = secrets.token_urlsafe(24)
        self.cookie = f"kata-{port}"  # A browser shares a host's cookies among all its ports.
        ending = "" if port == 80 else f":{port}"
        self.hosts = {LOOPBACK + ending, f"localhost{ending}"}
        self.origins = {f"http://{host}" for host in self.hosts}
        if forwarded := forwarded_host(port):
            # Its proxy may put localhost in place of the name, and leave the scheme.
            self.hosts.add(forwarded)
            self.origins |= {f"https://{host}" for host in self.hosts}

    def around(self, application: Application) -> Application:
        async def guarded(scope: Message, receive: Receive, send: Send) -> None:
            if scope["type"] == "lifespan":
                return await application(scope, receive, send)
            if not self._is_from_here(scope):
                return await _refuse(scope, send)
            if self._has_token(scope):
                cookie = f"{self.cookie}={self.token}; Path=/; HttpOnly; SameSite=Lax"
                return await application(scope, receive, _adding(send, {"set-cookie": cookie}))
            if self._has_cookie(scope):
                return await application(scope, receive, _adding(send, {}))
            return await _refuse(scope, send)

        return guarded

    def _is_from_here(self, scope: Message) -> bool:
        hosts, origins = _header(scope, "host"), _header(scope, "origin")
        is_named = len(hosts) == 1 and hosts[0].lower() in self.hosts
        # A page on another port of this machine gets the cookie sent, and may give no Origin.
        is_foreign = not set(_header(scope, "sec-fetch-site")) <= {"same-origin", "none"}
        is_embedded = not set(_header(scope, "sec-fetch-dest")) <= {"document"}
        is_unnamed_page = is_foreign and is_embedded and not origins
        return is_named and set(origins) <= self.origins and not is_unnamed_page

    def _has_token(self, scope: Message) -> bool:
        given = parse_qs(scope["query_string"].decode("latin-1")).get("token", [""])[0]
        if self.ticket and _is_same(given, self.ticket):
            self.ticket = None
            return True
        return _is_same(given, self.token)

    def _has_cookie(self, scope: Message) -> bool:
        pairs = (pair.strip() for line in _header(scope, "cookie") for pair in line.split(";"))
        return any(_is_same(pair, f"{self.cookie}={self.token}") for pair in pairs)


def _is_same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


def _header(scope: Message, name: str) -> list[str]:
    return [value.decode("latin-1") for key, value in scope["headers"] if key == name.encode()]


def _adding(send: Send, headers: dict[str, str]) -> Send:
    usual = {name.encode(): value.encode() for name, value in (HEADERS | headers).items()}

    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            own = list(message.get("headers", ()))
            message["headers"] = own + [each for each in usual.items() if each[0] not in dict(own)]
        await send(message)

    return send_with_headers


async def _refuse(scope: Message, send: Send) -> None:
    if scope["type"] == "websocket":  # Closed before it is accepted, which gives 403.
        return await send({"type": "websocket.close"})
    said = _("This page is private. Open the whole address that was printed in the terminal.")
    start = _adding(send, {"content-type": "text/plain; charset=utf-8"})
    await start({"type": "http.response.start", "status": 403})
    return await send({"type": "http.response.body", "body": said.encode()})
