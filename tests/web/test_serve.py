"""The real server: its address, its guards on every kind of route, and what it can reach."""

import http.client
import json
import re
from pathlib import Path

import psutil
import pytest

from tests.support import kata, make_kata, write
from tests.web.support import PATIENCE, Served

pytestmark = pytest.mark.slow

SOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Key": "a2F0YWthdGFrYXRha2F0YQ==",
    "Sec-WebSocket-Version": "13",
}


def ask(served, path, headers, fields=None):
    connection = http.client.HTTPConnection("127.0.0.1", served.port, timeout=PATIENCE)
    body = None if fields is None else json.dumps(fields)
    connection.request("POST" if body else "GET", path, body, headers)
    response = connection.getresponse()
    text = response.read().decode()
    connection.close()
    return response.status, text, response.headers


def test_only_its_owner_gets_in_and_only_to_the_work():
    make_kata({"solution.py": "unearned\n"})
    work = write("submissions/double", {"main.py": "own\n"})
    (work / "link.py").symlink_to(Path("katas/double/solution.py").resolve())
    with Served("serve", "double") as served:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/kata/double\?token=[\w-]{32}", served.address)
        sockets = psutil.Process(served.process.pid).net_connections()
        assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]
        status, page, headers = ask(served, served.address.removeprefix(served.origin), {})
        assert status == 200 and "default-src 'self'" in headers["content-security-policy"]
        own = {"Cookie": headers["set-cookie"].partition(";")[0], "Origin": served.origin}
        base = "/work/" + re.search(r'"work": "(\w+)"', page)[1]

        edit = {"name": "main.py", "text": "edited\n", "seen": ["own\n"]}
        wrong = [{"Cookie": ""}, {"Host": "example.com"}, {"Origin": "http://127.0.0.1:1"}]
        for path, more, fields, allowed in [
            ("/", {}, None, 200),
            ("/static/page.js", {}, None, 200),
            ("/codemirror/index.js", {}, None, 200),
            ("/nowhere", {}, None, 404),
            (f"{base}/files", {}, None, 200),
            (f"{base}/job", SOCKET, None, 101),
            (f"{base}/save", {}, edit, 200),
        ]:
            refused = [ask(served, path, own | more | each, fields)[0] for each in wrong]
            assert refused == [403] * 3 and (work / "main.py").read_text() == "own\n", path
            assert ask(served, path, own | more, fields)[0] == allowed, path

        assert json.loads(ask(served, f"{base}/files", own)[1])["texts"] == [
            ["main.py", "edited\n"]
        ]
        for name in ("link.py", "../../katas/double/solution.py"):
            for route in ("save", "create", "remove"):
                assert ask(served, f"{base}/{route}", own, edit | {"name": name})[0] == 422
        assert ask(served, f"{base}/save", own, edit | {"text": 1})[0] == 400
        for path in ("/static/../routes.py", "/kata/..%2Fkatas%2Fdouble", "/work/other/files"):
            assert ask(served, path, own)[0] == 404

        taken = kata("serve", "--no-browser", "--port", served.port, status=2)
        assert f"Port {served.port} cannot be used" in taken.stderr and not taken.stdout
        assert served.stop() == 0
    assert Path("katas/double/solution.py").read_text() == "unearned\n"
