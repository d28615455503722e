"""A thread pool's `map`, without the start-up cost of importing concurrent.futures."""

import os
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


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

    helpers = [threading.Thread(target=work, daemon=True) for _ in range(min(jobs, len(items)) - 1)]
    for helper in helpers:
        helper.start()
    work()
    for helper in helpers:
        if not errors:
            helper.join()
    if errors:
        raise errors[0]
    return [results[index] for index in range(len(items))]
