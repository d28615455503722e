"""A thread pool's `map`, without the start-up cost of importing concurrent.futures."""

import threading
import time
from collections.abc import Callable, Sequence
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
    waiting = iter(list(enumerate(items)))
    results: dict[int, R] = {}
    errors: list[BaseException] = []

    def work() -> None:
        try:
            for index, item in waiting:
                if errors:
                    return
                results[index] = function(item)
        except BaseException as error:
            errors.append(error)

    helpers = [
        threading.Thread(target=work, name=WORKER, daemon=True)
        for _ in range(min(jobs, len(items)) - 1)
    ]
    for helper in helpers:
        helper.start()
    work()
    for helper in helpers:
        if not errors:
            helper.join()
    if errors:
        raise errors[0]
    return [results[index] for index in range(len(items))]


def wait_for_workers(seconds: float) -> None:
    """For those that an exception or Ctrl-C has left in the middle of an item."""
    deadline = time.monotonic() + seconds
    for thread in threading.enumerate():
        if thread.name == WORKER and thread.is_alive():
            thread.join(max(0, deadline - time.monotonic()))
