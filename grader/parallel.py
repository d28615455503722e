"""Running several jobs at once, on threads that spend their time waiting for sandboxes."""

import contextvars
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

from grader import machine

T = TypeVar("T")
R = TypeVar("R")
JOB_BYTES = 512 << 20  # A compiler, or a program at the usual memory limit.
WORKER = "kata-worker"


def default_jobs() -> int:
    return max(1, int(min(machine.cores(), machine.memory() / JOB_BYTES, 8)))


def in_parallel(function: Callable[[T], R], items: Sequence[T], jobs: int) -> list[R]:
    """Results in the order of `items`. The first exception stops the rest and is raised."""
    if jobs < 2 or len(items) < 2:
        return [function(item) for item in items]
    pool = ThreadPoolExecutor(jobs, WORKER)
    try:
        # The context holds the language of messages.
        futures = [pool.submit(contextvars.copy_context().run, function, item) for item in items]
        done, _waiting = wait(futures, return_when=FIRST_EXCEPTION)
        return [future.result() for future in futures if future in done]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def wait_for_workers(seconds: float) -> None:
    """For those that an exception or Ctrl-C has left in the middle of an item."""
    deadline = time.monotonic() + seconds
    for thread in threading.enumerate():
        if thread.name.startswith(WORKER) and thread.is_alive():
            thread.join(max(0, deadline - time.monotonic()))
