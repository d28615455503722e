"""Running the student's commands inside the test's own process, which is far quicker."""

import contextlib
import io
import signal
from typing import NamedTuple
from unittest import mock

from grader.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


def command(*words, typed=b"", at_terminal=False):
    out, err, keyboard = (io.TextIOWrapper(io.BytesIO(b), "utf-8") for b in (b"", b"", typed))
    for stream in (out, err, keyboard):
        stream.isatty = lambda: at_terminal
    with (
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        mock.patch("sys.stdin", keyboard),
        mock.patch.dict("os.environ", COLUMNS="80", LINES="24", LC_ALL="C.UTF-8", NO_COLOR="1"),
        mock.patch.object(signal, "signal"),
        mock.patch("gc.freeze"),
    ):
        status = main(list(map(str, words)))
    for stream in (out, err):
        stream.seek(0)
    return Done(status, out.read(), err.read())
