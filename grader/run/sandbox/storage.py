"""What a program stores outside its processes' own memory, and how it is measured and removed.

See launcher.py for what this file may import.
"""

from __future__ import annotations

import os
import stat

from grader.run.sandbox.folders import remove
from grader.run.sandbox.processes import read_proc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

ENTRY_BYTES = 1024  # The least that a file counts for, so that empty ones are bounded too.


def folder_bytes(folder: str, most: int) -> int:
    """What it holds. Counting stops once that is past `most`."""
    if os.path.ismount(folder):
        sizes = os.statvfs(folder)
        return (sizes.f_blocks - sizes.f_bfree) * sizes.f_frsize
    total, pending = 0, [folder]
    while pending and total <= most:
        for entry, status in _entries(pending.pop()):
            total += max(status.st_blocks * 512, ENTRY_BYTES)
            pending += [entry.path] if stat.S_ISDIR(status.st_mode) else []
    return total


def nameless_bytes(pids: Iterable[int]) -> int:
    """Of the files that these processes hold open for writing, but that are in no folder."""
    sizes = {}
    for pid in pids:
        for entry, link in _entries(f"/proc/{pid}/fd"):
            try:
                file = os.stat(entry.path)
            except OSError:
                continue
            if stat.S_ISREG(file.st_mode) and not file.st_nlink and link.st_mode & stat.S_IWUSR:
                sizes[file.st_dev, file.st_ino] = file.st_blocks * 512
    return sum(sizes.values())


def segment_bytes() -> int:
    """Of the System V shared memory in this namespace."""
    rows = [line.split() for line in read_proc("sysvipc/shm").splitlines()]
    return sum(int(row[rows[0].index(b"rss")]) for row in rows[1:]) if rows else 0


def owned_by(uid: int | None, folders: Iterable[str], but: str) -> list[os.DirEntry[str]]:
    """That user's entries at the top of folders that all users share."""
    entries = (each for folder in folders for each in _entries(folder))
    return [entry for entry, status in entries if status.st_uid == uid and entry.path != but]


def remove_all(entries: Iterable[os.DirEntry[str]]) -> int:
    """How many could be removed."""
    return sum(map(remove, entries))


def _entries(folder: str) -> list[tuple[os.DirEntry[str], os.stat_result]]:
    """The program is running, so the folder or any of them may go meanwhile."""
    found = []
    try:
        entries = list(os.scandir(folder))
    except OSError:
        return []
    for entry in entries:
        try:
            found.append((entry, entry.stat(follow_symlinks=False)))
        except OSError:
            continue
    return found
