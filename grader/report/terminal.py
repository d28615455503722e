"""Writing to a terminal or a CI log."""

import contextlib
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from typing import TextIO

from grader.report.escaping import inert, printable

PLAIN = str.maketrans("█░·“”─━│┌┐└┘→←•▌", '#..""--|++++><*|')
BEFORE_A_COMMAND = re.compile(r"(?<=:) (?=(?:nox|kata|py|python3?) )")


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


def show(text: str, stream: TextIO | None = None, end: str = "\n") -> None:
    """Print text whose users' parts are already printable, in ASCII if need be."""
    stream = stream or sys.stdout
    encoding = stream.encoding
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    if locale in ("C", "POSIX"):  # Python switches to UTF-8 there, but the terminal has not.
        encoding = "ascii"
    if not encoding.lower().startswith("utf"):
        text = text.translate(PLAIN)
    text = inert(text).encode(encoding, "backslashreplace").decode(encoding)
    print(text.removesuffix("\n"), file=stream, end=end, flush=True)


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


def ask(text: str) -> None:
    """The answer is typed where the text ends."""
    show(printable(text) + "\n", sys.stderr, end="")


def complain(text: str) -> None:
    warn("\n".join(wrapped(text)) if sys.stderr.isatty() else text)


def wrapped(text: str) -> list[str]:
    """Lines broken between words. What is indented, or is a command to copy, stays whole."""
    lines, width = [], max(columns() - 1, 20)
    for line in printable(text).splitlines():
        if len(line) <= width or line.startswith(" "):
            lines.append(line)
        else:
            words, *command = BEFORE_A_COMMAND.split(line, maxsplit=1)
            lines += textwrap.wrap(words, width, break_long_words=False, break_on_hyphens=False)
            lines += [f"  {each}" for each in command]
    return lines
