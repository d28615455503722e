"""Keeps a program to its own files where there is no bubblewrap, by Linux's Landlock.

See launcher.py for what this file may import.
"""

from __future__ import annotations

import _struct
import os

from grader.run.sandbox.kernel import system_call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR, REMOVE_FILE, MAKE_FILE = 1, 2, 4, 8, 1 << 5, 1 << 8
TRUNCATE, IOCTL = 1 << 14, 1 << 15
OF_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE | IOCTL
RIGHTS_SINCE = {1: 13, 2: 14, 3: 15, 5: 16, 9: 17}  # How many rights each version knows.
SCOPES_SINCE, SCOPES = 6, 3  # Abstract sockets and signals reach only the program's own processes.
SOCKET_FILES_SINCE = 9

DEVICES = "/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty"
# Runtimes do without these if they are missing, but some stop if they are forbidden.
MACHINE_FACTS = (
    "/proc", "/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm", "/etc/localtime",
    "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/crypto-policies",
)  # fmt: skip
SEMAPHORES = "/dev/shm"  # The C library knows no other place for them.


def version() -> int:
    """0 if this kernel has no Landlock."""
    return max(system_call(CREATE_RULESET, None, 0, 1), 0)


def ruleset(readable: Iterable[str], writable: Iterable[str]) -> int:
    """A descriptor for `restrict`, or 0 if this kernel has no Landlock."""
    if not (known := version()):
        return 0
    every = (1 << max(count for since, count in RIGHTS_SINCE.items() if since <= known)) - 1
    handled = _struct.pack("QQQ", every, 0, SCOPES if known >= SCOPES_SINCE else 0)
    rules = _checked(system_call(CREATE_RULESET, handled, len(handled), 0))
    for paths, rights in (
        ((*readable, *MACHINE_FACTS), EXECUTE | READ_FILE | READ_DIR),
        ((*writable, *DEVICES), every),
        ([SEMAPHORES], READ_FILE | WRITE_FILE | TRUNCATE | MAKE_FILE | REMOVE_FILE),
    ):
        for path in filter(os.path.exists, paths):
            allowed = rights & every & (every if os.path.isdir(path) else OF_FILES)
            descriptor = os.open(path, os.O_PATH)
            _checked(system_call(ADD_RULE, rules, 1, _struct.pack("=Qi", allowed, descriptor), 0))
            os.close(descriptor)
    return rules


def restrict(rules: int) -> None:
    """Confines this process, and all that it starts."""
    _checked(system_call(RESTRICT_SELF, rules, 0))


def _checked(answer: int) -> int:
    if answer < 0:
        raise OSError(-answer, f"Landlock failed: {os.strerror(-answer)}")
    return answer
