"""Single key presses, without Enter."""

import contextlib
import os
import sys
import time
from collections.abc import Callable, Iterator

from grader.messages import ngettext
from grader.report import terminal
from grader.text import decode

Keys = Callable[[float], str]  # Waits up to so many seconds, and gives the key or nothing.


def has_keyboard() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


@contextlib.contextmanager
def listening() -> Iterator[Keys]:
    """The terminal is left as it was found."""
    if not has_keyboard():
        yield _no_key
    elif sys.platform == "win32":
        import msvcrt

        yield lambda seconds: msvcrt.getwch() if msvcrt.kbhit() else _no_key(seconds)
    else:
        import select
        import termios
        import tty

        def key(seconds: float) -> str:
            if not select.select([sys.stdin], [], [], seconds)[0]:
                return ""
            # An arrow key comes as several characters, and so matches no command.
            return decode(os.read(sys.stdin.fileno(), 64)) or "q"

        before = termios.tcgetattr(sys.stdin)
        try:
            tty.setcbreak(sys.stdin)
            yield key
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)


def page_through(lines: list[str], key: Keys, must_stop: Callable[[], bool] = bool) -> None:
    """A screen at a time, so that the beginning does not scroll away, until `must_stop`."""
    room = max(terminal.rows() - 2, 1)
    while has_keyboard() and len(lines) > room + 1:
        terminal.show("\n".join(lines[:room]) + "\n")
        lines = lines[room:]
        more = ngettext(
            "-- {count} more line: Enter shows more, q stops --",
            "-- {count} more lines: Enter shows more, q stops --",
            len(lines),
        )
        with terminal.status_line(more):
            while not (pressed := key(0.1)):
                if must_stop():
                    return
        if pressed.lower() == "q":
            return
    terminal.show("\n".join(lines))


def _no_key(seconds: float) -> str:
    time.sleep(seconds)
    return ""
