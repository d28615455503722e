"""Writing to a terminal or a CI log."""

import contextlib
import io
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from typing import TextIO

from grader import messages
from grader.columns import width_of
from grader.messages import _
from grader.report import layout
from grader.report.escaping import encodable, inert, printable

NARROWEST = 30
# With these, the old Windows console gives two columns to lines, bars and curly quotes.
WIDE_CODE_PAGES = (932, 936, 949, 950)
BEFORE_A_COMMAND = re.compile(r"(?<=:) (?=(?:nox|kata|py|python3?) )")


def has_colour() -> bool:
    return _obeys_escapes() and not os.environ.get("NO_COLOR")


def rows() -> int:
    return shutil.get_terminal_size().lines


def columns() -> int:
    return shutil.get_terminal_size().columns


def width() -> int:
    """The columns for a report or a hint to fill."""
    return min(max(columns() - 1, NARROWEST), layout.WIDTH) if sys.stdout.isatty() else layout.WIDTH


def encoding(stream: TextIO | None = None) -> str:
    """What the terminal can show."""
    stream = stream or sys.stdout
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    # Python switches to UTF-8 there, but the terminal has not.
    if locale in ("C", "POSIX") and messages.language() == messages.ENGLISH:
        return "ascii"
    if sys.platform == "win32" and stream.isatty() and "WT_SESSION" not in os.environ:
        import ctypes

        if (page := ctypes.windll.kernel32.GetConsoleOutputCP()) in WIDE_CODE_PAGES:
            return f"cp{page}"
    return stream.encoding or "utf-8"


def prepare_streams() -> None:
    """A stream that cannot take the language of messages gets UTF-8, and not pages of escapes."""
    sample = _("Your output") + _("Expected")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and encodable(sample, stream.encoding) != sample:
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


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
    text = inert(encodable(text, encoding(stream)))
    print(text.removesuffix("\n"), file=stream, end=end, flush=True)


@contextlib.contextmanager
def status_line(text: str) -> Iterator[Callable[[str], None]]:
    """A line that can be rewritten, and is gone at the end. A log gets none."""
    shown = ""

    def rewrite(text: str) -> None:
        nonlocal shown
        if sys.stderr.isatty():
            # A line that wrapped could not be erased.
            text = layout.cut(encodable(text, encoding(sys.stderr)), max(columns() - 1, NARROWEST))
            print(f"\r{' ' * width_of(shown)}\r{text}", end="", file=sys.stderr, flush=True)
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


def wrapped_after(start: str, text: str) -> str:
    """The text's later lines stand under its first."""
    lines = layout.wrap(text, layout.WIDTH - width_of(start))
    return start + ("\n" + " " * width_of(start)).join(lines)


def wrapped(text: str) -> list[str]:
    """Lines broken between words. What is indented, or is a command to copy, stays whole."""
    lines, room = [], max(columns() - 1, 20)
    for line in printable(text).splitlines():
        if width_of(line) <= room or line.startswith(" "):
            lines.append(line)
        else:
            words, *command = BEFORE_A_COMMAND.split(line, maxsplit=1)
            lines += layout.wrap(words, room, break_long_words=False)
            lines += [f"  {each}" for each in command]
    return lines
