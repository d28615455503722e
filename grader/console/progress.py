"""How far a class has got. Importing a progress library would hold up the first student."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable, Iterator
from datetime import timedelta

from grader.report.terminal import status_line, warn

LOG_SECONDS = 10  # A log keeps every line.


@contextlib.contextmanager
def counting(total: int) -> Iterator[Callable[[], None]]:
    """Any thread may call what this gives, once for each that is done."""
    done, lock = 0, threading.Lock()
    started = logged = time.monotonic()

    def one_more() -> None:
        nonlocal done, logged
        with lock:
            done, now = done + 1, time.monotonic()
            left = timedelta(seconds=round((now - started) / done * (total - done)))
            text = f"{done}/{total} done, about {left} left"
            rewrite(text)
            if not sys.stderr.isatty() and (done == total or now - logged > LOG_SECONDS):
                warn(text)
                logged = now

    with status_line(f"0/{total} done") as rewrite:
        yield one_more
