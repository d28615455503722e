"""The process inside a sandbox that takes jobs from the grader, one at a time.

This file and its supervisor (linux.py or portable.py) reach the sandbox as code over a pipe, so
they cannot import the grader. They import little else: every sandbox pays for it.

Messages are marshalled dicts. A job is followed by its input, as raw bytes.
"""

from __future__ import annotations

import marshal
import os
import stat
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def serve(supervisor_type: Any) -> None:
    setup = marshal.load(sys.stdin.buffer)
    supervisor = supervisor_type(setup)
    scratch = setup["writable"][0]
    if setup["export"]:
        copy_tree(setup["program"], scratch, setup["uid"])
    for path in setup["writable"]:
        os.utime(path, (0, 0))  # So that any change shows, however coarse the clock is.
    pristine = traces(setup)
    while True:
        try:
            job = marshal.load(sys.stdin.buffer)
        except EOFError:
            os._exit(0)
        for name, content in job["files"].items():
            with open(os.path.join(scratch, name), "wb") as file:
                file.write(content)
            os.chmod(file.name, 0o644)
        reply = supervisor.execute(job, chunks(job["input_size"]))
        reply["dirty"] = traces(setup) != pristine
        if job["export"] and reply["status"] == 0 and not reply["exceeded"]:
            copy_tree(scratch, setup["export"], None)
        marshal.dump(reply, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        del job, reply  # A forked child's peak memory starts from ours.


def chunks(size: int) -> Iterator[bytes]:
    while size:
        chunk = sys.stdin.buffer.read(min(size, 1 << 16))
        if not chunk:
            os._exit(0)
        size -= len(chunk)
        yield chunk


def traces(setup: dict[str, Any]) -> list[object]:
    """Everything in which a program could leave something for the next one."""
    found: list[object] = []
    for path in setup["writable"]:
        status = os.stat(path)
        found.append((status.st_mode, status.st_mtime_ns, status.st_ctime_ns))
    if os.getpid() == 1 and os.path.isdir("/proc/sysvipc"):
        for kind in ("shm", "msg", "sem"):
            with open(f"/proc/sysvipc/{kind}", "rb", buffering=0) as table:
                found.append(table.read(4096))
    return found


def copy_tree(source: str, target: str, owner: int | None) -> None:
    """Copy folders and regular files. A link that a compiler was made to leave is dropped."""
    for entry in os.scandir(source):
        copy = os.path.join(target, entry.name)
        mode = entry.stat(follow_symlinks=False).st_mode
        if stat.S_ISDIR(mode):
            os.mkdir(copy)
            copy_tree(entry.path, copy, owner)
        elif stat.S_ISREG(mode):
            with open(entry.path, "rb") as reader, open(copy, "wb") as writer:
                while chunk := reader.read(1 << 16):
                    writer.write(chunk)
        else:
            continue
        os.chmod(copy, 0o755 if mode & stat.S_IXUSR else 0o644)
        if owner is not None:
            os.chown(copy, owner, owner)
