"""The rules by which a request is let in. test_serve.py tries them on the real server."""

import asyncio

import pytest

from grader.web.guards import Guards

CODESPACE = "blue-sky-8642.app.github.dev"


def answer(guards, headers, query="", kind="http"):
    """The status and the headers. A socket that is closed unaccepted gives 403."""
    sent = []

    async def application(scope, receive, send):
        await send({"type": "http.response.start", "status": 200, "headers": []})

    async def send(message):
        sent.append(message)

    pairs = [(name.encode(), value.encode()) for name, value in headers.items() if value]
    scope = {"type": kind, "headers": pairs, "query_string": query.encode()}
    asyncio.run(guards.around(application)(scope, None, send))
    if sent == [{"type": "websocket.close"}]:
        return 403, {}
    return sent[0]["status"], dict(sent[0]["headers"])


@pytest.fixture
def guards(monkeypatch):
    monkeypatch.delenv("CODESPACE_NAME", raising=False)
    return Guards(8642)


@pytest.mark.parametrize("kind", ["http", "websocket"])
@pytest.mark.parametrize(
    ("changed", "status"),
    [
        ({}, 200),
        ({"host": "localhost:8642", "origin": "http://localhost:8642"}, 200),
        ({"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}, 200),
        ({"cookie": ""}, 403),
        ({"cookie": "kata-8642=é"}, 403),
        ({"host": ""}, 403),
        ({"host": "example.com:8642"}, 403),
        ({"host": "127.0.0.1:8642.example.com"}, 403),
        ({"host": "127.0.0.1:8643"}, 403),
        ({"host": CODESPACE}, 403),
        ({"origin": "null"}, 403),
        ({"origin": "http://example.com"}, 403),
        ({"origin": "http://127.0.0.1:8643"}, 403),
        ({"sec-fetch-site": "same-site", "sec-fetch-dest": "script"}, 403),
    ],
)
def test_a_request_needs_the_cookie_and_this_server_s_names(guards, kind, changed, status):
    usual = {"host": "127.0.0.1:8642", "cookie": f"other=1; kata-8642={guards.token}"}
    assert answer(guards, usual | changed, kind=kind)[0] == status


def test_the_token_earns_the_cookie_and_the_browser_s_ticket_works_once(guards):
    host, ticket = {"host": "127.0.0.1:8642"}, guards.ticket
    for word in (ticket, guards.token, guards.token):
        status, headers = answer(guards, host, f"token={word}")
        assert status == 200
        assert headers[b"set-cookie"].startswith(f"kata-8642={guards.token}; ".encode())
    for word in (ticket, "", "None", guards.token[:-1], Guards(8642).token, "%ff"):
        status, headers = answer(guards, host, f"token={word}")
        assert status == 403 and b"set-cookie" not in headers
    assert answer(guards, {"host": "example.com"}, f"token={guards.token}")[0] == 403


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        (CODESPACE, f"https://{CODESPACE}", 200),
        ("localhost:8642", f"https://{CODESPACE}", 200),
        ("localhost:8642", "https://localhost:8642", 200),
        ("localhost:8642", "https://blue-sky-8643.app.github.dev", 403),
        ("grey-sky-8642.app.github.dev", "", 403),
    ],
)
def test_a_codespace_s_own_forwarded_port_is_let_in(monkeypatch, host, origin, status):
    monkeypatch.setenv("CODESPACE_NAME", "blue-sky")
    monkeypatch.setenv("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN", "app.github.dev")
    guards, headers = Guards(8642), {"host": host, "origin": origin}
    assert answer(guards, headers, f"token={guards.token}")[0] == status
    assert answer(guards, headers)[0] == 403
