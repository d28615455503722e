"""The workspace's addresses. Nothing changes on a GET."""

import importlib.util
import json
import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from grader.errors import GraderError, UsageError
from grader.kinds import load_kata
from grader.load.kata.lookup import kata_folders
from grader.messages import _
from grader.practice.editing import MOST_BYTES, Files
from grader.practice.starting import start
from grader.practice.work import Work
from grader.web.student import pages, panels
from grader.web.student.jobs import Jobs

# The editor writes its own style sheet. No other script, style or picture can load.
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
MOST_REQUEST_BYTES = 16 * MOST_BYTES  # A text and two earlier ones, with JSON's escapes.


class Workspace:
    def __init__(self, first: Work | None, sandbox: str) -> None:
        """`first` is the work that the command named, whose kata need not be on the track."""
        self.first, self.jobs = first, Jobs(sandbox)

    def application(self) -> Starlette:
        mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text.
        routes = [
            Route("/", self.track_page),
            Route("/kata/{name}", self.kata_page),
            Route("/work/{id}/files", self.files),
            Route("/work/{id}/save", self._change(_save), methods=["POST"]),
            Route("/work/{id}/create", self._change(_create), methods=["POST"]),
            Route("/work/{id}/remove", self._change(_remove), methods=["POST"]),
            Route("/work/{id}/start", self._change(_start), methods=["POST"]),
            WebSocketRoute("/work/{id}/job", self.job),
            Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
            Mount("/codemirror", StaticFiles(directory=_codemirror())),
        ]
        handlers = dict.fromkeys([GraderError, OSError], _on_error)
        return Starlette(routes=routes, exception_handlers=handlers, lifespan=self.jobs.lifespan)

    def track_page(self, request: Request) -> Response:
        return _page(pages.track())

    def kata_page(self, request: Request) -> Response:
        name = request.path_params["name"]
        if not (work := self._works().get(name)):
            return _page(pages.error(_("There is no kata at `{name}`.", name=name)), 404)
        try:
            return _page(pages.kata(work, port=request.scope["server"][1]))
        except (GraderError, OSError) as error:
            return _page(pages.error(panels.error_text(error)), 500)

    def files(self, request: Request) -> Response:
        """Their texts are left out if the page has this stamp already."""
        files = Files(self._work(request))
        if (stamp := files.stamp()) == request.query_params.get("stamp"):
            return JSONResponse({"stamp": stamp})
        texts = [[name, files.text(name)] for name in files.names()]
        return JSONResponse({"stamp": stamp, "texts": texts})

    async def job(self, socket: WebSocket) -> None:
        await self.jobs.serve(socket, self._work(socket))

    def _change(self, change: Callable[..., Any]) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            work, fields = self._work(request), await _fields(request)
            return JSONResponse(await run_in_threadpool(change, work, fields))

        return endpoint

    def _works(self) -> dict[str, Work]:
        works = {name: Work.on(folder) for name, folder in kata_folders().items()}
        is_listed = self.first and any(work.kata == self.first.kata for work in works.values())
        return works | {self.first.kata.name: self.first} if self.first and not is_listed else works

    def _work(self, connection: HTTPConnection) -> Work:
        for work in self._works().values():
            if pages.id_of(work) == connection.path_params["id"]:
                return work
        raise HTTPException(404)


def _save(work: Work, fields: dict[str, Any]) -> dict[str, Any]:
    name, text = _field(fields, "name", str), _field(fields, "text", str)
    saved = Files(work).save(name, text, _field(fields, "seen", list), "givesWay" in fields)
    return {"isWritten": saved.is_written, "keptIn": saved.kept_in, "keptText": saved.kept_text}


def _create(work: Work, fields: dict[str, Any]) -> dict[str, Any]:
    Files(work).create(_field(fields, "name", str))
    return {}


def _remove(work: Work, fields: dict[str, Any]) -> dict[str, Any]:
    return {"keptIn": Files(work).put_aside(_field(fields, "name", str))}


def _start(work: Work, fields: dict[str, Any]) -> dict[str, Any]:
    chosen = work._replace(language=_field(fields, "language", str))
    return pages.started(work, start(load_kata(work.kata), chosen, "fresh" in fields))


async def _fields(request: Request) -> dict[str, Any]:
    body = bytearray()
    async for piece in request.stream():
        if len(body := body + piece) > MOST_REQUEST_BYTES:
            raise UsageError(_("That is larger than the limit of 1 MB."))
    try:
        return dict(json.loads(body))
    except (ValueError, TypeError):
        raise HTTPException(400) from None


def _field(fields: dict[str, Any], name: str, kind: type) -> Any:
    if not isinstance(fields.get(name), kind):
        raise HTTPException(400)
    return fields[name]


def _page(html: str, status: int = 200) -> Response:
    return HTMLResponse(html, status, {"content-security-policy": POLICY})


def _on_error(request: Request, error: Exception) -> Response:
    return JSONResponse({"error": panels.error_text(error)}, 422)


def _codemirror() -> Path:
    """NiceGUI's build of it. Importing NiceGUI would take a second, and nothing else is needed."""
    found = importlib.util.find_spec("nicegui")
    assert found and found.origin
    return Path(found.origin).parent / "elements" / "codemirror" / "dist"
