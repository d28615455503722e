"""The class page, served so that staff can mark on it."""

import json
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from grader.classroom.by_hand.edits import Refused
from grader.classroom.by_hand.session import Session
from grader.classroom.outputs.page import as_json, page
from grader.errors import GraderError

FOLDER = Path(__file__).parent
FILES = [FOLDER / "marking.css", *sorted(FOLDER.glob("scripts/*.js"))]


def application(session: Session) -> Starlette:
    def whole_page(_request: Request, _body: bytes) -> Response:
        return HTMLResponse(b"".join(page(session.overview(), further_files=FILES)))

    def edit(_request: Request, body: bytes) -> Response:
        asked = json.loads(body)
        return _json(session.edit(asked["kata"], asked["edit"], asked["arguments"]))

    answers: dict[str, Callable[[Request, bytes], Response]] = {
        "/": whole_page,
        "/overview": lambda *_: _json(session.overview()),
        "/status": lambda *_: _json(session.status()),
        "/details": lambda request, _: _json(session.details(request.query_params["student"])),
    }
    routes = [Route(path, _endpoint(answer)) for path, answer in answers.items()]
    return Starlette(routes=[*routes, Route("/edit", _endpoint(edit), methods=["POST"])])


def _endpoint(
    answer: Callable[[Request, bytes], Response],
) -> Callable[[Request], Awaitable[Response]]:
    """The page shows the text of any answer that is not a success."""

    async def endpoint(request: Request) -> Response:
        try:
            return await run_in_threadpool(answer, request, await request.body())
        except Refused as refusal:
            return _text(str(refusal), 409)
        except (GraderError, OSError) as error:
            return _text(str(error), 500)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            return _text(f"The page asked for something that cannot be done: {error!r}", 400)

    return endpoint


def _json(record: Mapping[str, Any]) -> Response:
    return Response(as_json(record), media_type="application/json")


def _text(text: str, status: int) -> Response:
    return PlainTextResponse(text.encode(errors="backslashreplace"), status)
