"""Tells when a failure may be the machine's doing, so that it does not become a mark."""

import re
import sys

from grader import machine
from grader.errors import MachineError
from grader.messages import _
from grader.run.sandbox.box import DISK, MB, PROCESSES, Limits, Run
from grader.text import decode

KILLED = -9  # By no limit of ours, so perhaps by a machine that is short of memory.
# How compilers say that one of their own parts was killed or starved. None starts a quoted line.
PART_KILLED = (
    r"(?m)^[\w+.-]+: .*((Killed|Terminated) signal terminated|terminated with signal (9|15)\b"
    r"|execute command: Killed|signal: (killed|9\b)|Resource temporarily unavailable)"
    r"|^\S+ failed in phase .*code: -9"
)


def was_killed(run: Run) -> bool:
    return run.status == KILLED and not run.exceeded


def compiler_was_killed(run: Run) -> bool:
    if run.exceeded:
        return run.exceeded == "wall"
    stopped = run.status in (KILLED, -15, 128 + 9)
    return stopped or bool(re.search(PART_KILLED, decode(run.stderr)))


def require_room(run: Run, limits: Limits) -> None:
    """Raises MachineError if a run that crashed had less to use than its limits promised."""
    if was_killed(run) and machine.memory() < limits.memory + 128 * MB:
        raise MachineError(
            _(
                "A program was killed, and this machine has only {size} MB of memory. No mark was "
                "given. Give the machine more, or lower the kata's `memory_limit`.",
                size=machine.memory() // MB,
            )
        )
    if flag := _low_ulimit(run, limits):
        raise MachineError(
            _(
                "A program failed, perhaps because `ulimit {flag}` is too low here for it. No mark "
                "was given. Grade in a new terminal, or ask for the hard limit to be raised.",
                flag=flag,
            )
        )


def _low_ulimit(run: Run, limits: Limits) -> str:
    if sys.platform != "linux":
        return ""
    import resource

    addresses = 2 * limits.memory + 1024 * MB  # Runtimes reserve far more than they use.
    needs = {
        "-s": (resource.RLIMIT_STACK, limits.stack if run.status < 0 else 0),
        "-t": (resource.RLIMIT_CPU, limits.cpu if run.status < 0 else 0),
        "-v": (resource.RLIMIT_AS, addresses),
        "-d": (resource.RLIMIT_DATA, addresses),
        "-f": (resource.RLIMIT_FSIZE, DISK),
        "-n": (resource.RLIMIT_NOFILE, 256),
        "-u": (resource.RLIMIT_NPROC, PROCESSES),
    }
    low = (flag for flag, (kind, need) in needs.items() if 0 <= resource.getrlimit(kind)[1] < need)
    return next(low, "")
