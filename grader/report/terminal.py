"""Writing to a terminal or a CI log."""

import contextlib
import os
import sys
import threading
from collections.abc import Iterator
from typing import TextIO

from grader.report.wording import inert, printable

PLAIN = str.maketrans("█░·“”─│┌┐└┘→", '#..""-|++++>')


def has_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    # Of the Windows consoles, only these newer ones understand escapes unasked.
    return sys.platform != "win32" or bool({"WT_SESSION", "TERM_PROGRAM"} & os.environ.keys())


def show(text: str, stream: TextIO | None = None) -> None:
    """Print text whose users' parts are already printable, in ASCII if need be."""
    stream = stream or sys.stdout
    encoding = stream.encoding
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    if locale in ("C", "POSIX"):  # Python switches to UTF-8 there, but the terminal has not.
        encoding = "ascii"
    if not encoding.lower().startswith("utf"):
        text = text.translate(PLAIN)
    text = inert(text).encode(encoding, "backslashreplace").decode(encoding)
    print(text.removesuffix("\n"), file=stream, flush=True)


@contextlib.contextmanager
def if_it_takes_long(text: str) -> Iterator[None]:
    """On a terminal, a long silence looks like a hang."""
    timer = threading.Timer(5, warn, [text])
    if sys.stderr.isatty():
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


def say(text: str) -> None:
    show(printable(text))


def warn(text: str) -> None:
    show(printable(text), sys.stderr)
