"""How much of the machine the grader may use, which in a container is less than it can see."""

import contextlib
import math
import os
from collections.abc import Iterator
from pathlib import Path

GROUPS, MEMBERSHIP = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")


def cores() -> float:
    seen = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    quotas = [*_settings("", "cpu.max"), *_settings("cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us")]
    return min([seen or 1, *(quota / period for quota, period in quotas)])


def memory() -> float:
    """In bytes. Infinite unless a control group limits it."""
    limits = [*_settings("", "memory.max"), *_settings("memory", "memory.limit_in_bytes")]
    return min((limit for [limit] in limits), default=math.inf)


def _settings(controller: str, *files: str) -> Iterator[list[int]]:
    """The numbers in these files, for our control group and each above it that sets a limit.

    Version 1 of control groups has a folder for each controller. In version 2 that is "".
    """
    try:
        lines = [line.split(":", 2) for line in MEMBERSHIP.read_text().splitlines()]
    except OSError:
        return
    for group in (Path(path[1:]) for _, names, path in lines if controller in names.split(",")):
        for folder in (group, *group.parents):
            with contextlib.suppress(OSError, ValueError):  # No limit is "max", or -1.
                texts = [(GROUPS / controller / folder / name).read_text() for name in files]
                numbers = [int(word) for text in texts for word in text.split()]
                if min(numbers) > 0:
                    yield numbers
