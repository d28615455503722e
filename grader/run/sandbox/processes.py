"""What Linux says, in /proc, of the processes that a program has started."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PAGE = os.sysconf("SC_PAGE_SIZE")
TICKS = os.sysconf("SC_CLK_TCK")


class Process:
    def __init__(self, pid: int, fields: list[bytes]) -> None:
        self.pid, self.parent = pid, int(fields[1])
        self.seconds = sum(map(int, fields[11:15])) / TICKS
        self.resident = int(fields[21]) * PAGE

    def is_runnable(self) -> bool:
        """Whether any of its threads is on a core, or is waiting for one."""
        try:
            threads = os.listdir(f"/proc/{self.pid}/task")
        except OSError:
            return True  # It ran just now, in order to end.
        return any(status(f"{self.pid}/task/{thread}")[:1] == [b"R"] for thread in threads)

    def share(self) -> int:
        """Its resident bytes, with each shared page divided among those who share it."""
        try:
            with open(f"/proc/{self.pid}/smaps_rollup", "rb") as file:
                return int(file.read().partition(b"\nPss:")[2].split()[0]) << 10
        except (OSError, IndexError):
            fields = status(str(self.pid))  # It may have ended since it was listed.
            return Process(self.pid, fields).resident if fields else 0


def descendants(strangers: set[str]) -> list[Process]:
    """Every process below this one, but for `strangers` and what is below them."""
    children: dict[int, list[Process]] = {}
    for name in os.listdir("/proc"):
        if name.isdigit() and name not in strangers and (fields := status(name)):
            process = Process(int(name), fields)
            children.setdefault(process.parent, []).append(process)
    found = children.pop(os.getpid(), [])
    for process in found:
        found += children.pop(process.pid, [])
    return found


def shared_memory(family: list[Process], uid: int | None) -> int:
    """What they use between them."""
    return as_user(uid, lambda: sum(process.share() for process in family))


def as_user(uid: int | None, look: Callable[[], int]) -> int:
    """Even root, with no more rights than ours, must be a process's user to look closely at it."""
    if uid is None:
        return look()
    group = os.getegid()
    os.setegid(uid)
    os.seteuid(uid)
    try:
        return look()
    finally:
        os.seteuid(0)
        os.setegid(group)


def status(name: str) -> list[bytes]:
    """The fields of `stat` after the command's name, or none if the process has gone."""
    return read_proc(f"{name}/stat").rpartition(b")")[2].split()


def read_proc(name: str) -> bytes:
    try:
        with open(f"/proc/{name}", "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""
