"""The process inside a sandbox that takes jobs from the grader, one at a time.

This file and the others in box.py's INSIDE reach the sandbox as code over a pipe, so they can
import nothing else of the grader's. They import little of anything: every sandbox pays for it.

Messages are marshalled dicts. A job is followed by its input, as raw bytes.
"""

from __future__ import annotations

import marshal
import os
import sys

from grader.run.sandbox.folders import WorkingFolder, collect, copy_tree, empty, place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

postponed: list[dict[str, Any]] = []  # A job that ended a run in turns, and is still to be done.


def serve(supervisor_type: Any) -> None:
    setup = marshal.load(sys.stdin.buffer)
    supervisor = supervisor_type(setup)
    scratch, *others = setup["writable"]
    working = WorkingFolder(scratch, setup["program"], setup["uid"])
    if setup["export"]:
        copy_tree(setup["program"], scratch, setup["uid"])
    pristine = traces(setup["writable"])
    while True:
        job = postponed.pop() if postponed else receive()
        if not setup["export"] and job["copies"]:
            working.fill([*job["command"], *job["env"].values()])
        elif not setup["export"]:
            working.clear(everything=True)
        place(job.pop("files"), scratch, setup["uid"])
        reply = supervisor.execute(job, chunks(job["input_size"]))
        reply["files"] = {name: collect(scratch, name, job["output"]) for name in job["collect"]}
        if job["export"] and reply["status"] == 0 and not reply["exceeded"]:
            export(setup)
        if not setup["export"]:  # The steps of a build share their folder.
            emptied = working.clear() and all(map(empty, others))
            reply["dirty"] = not emptied or traces(setup["writable"]) != pristine
        if not reply.pop("is_late", False):  # Otherwise its last turn has been answered.
            send(reply)
        del job, reply  # A forked child's peak memory starts from ours.


def receive() -> dict[str, Any]:
    try:
        job: dict[str, Any] = marshal.load(sys.stdin.buffer)
    except EOFError:
        os._exit(0)
    return job


def send(reply: dict[str, Any]) -> None:
    marshal.dump(reply, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def export(setup: dict[str, Any]) -> None:
    """What was built replaces its sources, and the way to write there is given up."""
    empty(setup["export"], depth=500)
    copy_tree(setup["writable"][0], setup["export"], None)
    if "export_descriptor" in setup:
        os.close(setup["export_descriptor"])
    setup["export"] = None


def chunks(size: int) -> Iterator[bytes]:
    while size:
        chunk = sys.stdin.buffer.read(min(size, 1 << 16))
        if not chunk:
            os._exit(0)
        size -= len(chunk)
        yield chunk


def traces(folders: list[str]) -> list[object]:
    """Besides files, where a program could leave something for its next case in this sandbox.

    No secret rests on this list: a sandbox never serves both hidden cases and anything else.
    """
    found: list[object] = []
    for path in folders:
        os.utime(path, (0, 0))
        found.append(os.stat(path).st_mode)
        try:
            found.append(os.listxattr(path))
        except (AttributeError, OSError):  # This system has no such attributes.
            continue
    if os.getpid() == 1 and os.path.isdir("/dev/mqueue"):
        found.append(os.listdir("/dev/mqueue"))
    if os.getpid() == 1 and os.path.isdir("/proc/sysvipc"):
        for kind in ("shm", "msg", "sem"):
            with open(f"/proc/sysvipc/{kind}", "rb", buffering=0) as table:
                found.append(table.read(4096))
    return found
