"""Writing to a terminal or a CI log."""

import contextlib
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from typing import TextIO

from grader.report.wording import inert, printable

PLAIN = str.maketrans("█░·“”─━│┌┐└┘→←•▌", '#..""--|++++><*|')


def has_colour() -> bool:
    return _obeys_escapes() and not os.environ.get("NO_COLOR")


def rows() -> int:
    return shutil.get_terminal_size().lines


def columns() -> int:
    return shutil.get_terminal_size().columns


def clear() -> None:
    print("\x1b[H\x1b[2J" if _obeys_escapes() else "\n" * rows(), end="")


def _obeys_escapes() -> bool:
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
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
def status_line(text: str) -> Iterator[Callable[[str], None]]:
    """A line that can be rewritten, and is gone at the end. A log gets none."""
    shown = ""

    def rewrite(text: str) -> None:
        nonlocal shown
        if sys.stderr.isatty():
            print(f"\r{' ' * len(shown)}\r{text}", end="", file=sys.stderr, flush=True)
            shown = text

    rewrite(text)
    try:
        yield rewrite
    finally:
        rewrite("")


def say(text: str) -> None:
    show(printable(text))


def warn(text: str) -> None:
    show(printable(text), sys.stderr)
