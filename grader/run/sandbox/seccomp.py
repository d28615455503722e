"""Filters of system calls: one that refuses what could outlast a sandbox, one that holds reads.

See launcher.py for what this file may import.
"""

from __future__ import annotations

import _struct
import errno
import os
import sys

from grader.run.sandbox.kernel import system_call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Step = tuple[int, int, int, int]  # Operation, steps to skip if true and if false, operand.

# Each call's number on x86-64, and in the table that ARM, RISC-V and LoongArch share.
NUMBERS = {
    "add_key": (248, 217), "bind": (49, 200), "bpf": (321, 280), "clone": (56, 220),
    "connect": (42, 203), "epoll_pwait": (281, 22), "epoll_pwait2": (441, 441),
    "epoll_wait": (232, None), "fsetxattr": (190, 7), "keyctl": (250, 219),
    "lsetxattr": (189, 6), "mq_open": (240, 180), "msgctl": (71, 187), "msgget": (68, 186),
    "msgrcv": (70, 188), "msgsnd": (69, 189), "perf_event_open": (298, 241), "poll": (7, None),
    "ppoll": (271, 73), "pselect6": (270, 72), "read": (0, 63), "readv": (19, 65),
    "request_key": (249, 218), "seccomp": (317, 277), "select": (23, None), "semctl": (66, 191),
    "semget": (64, 190), "semop": (65, 193), "semtimedop": (220, 192), "setns": (308, 268),
    "setxattr": (188, 5), "shmat": (30, 196), "shmctl": (31, 195), "shmget": (29, 194),
    "socket": (41, 198), "syslog": (103, 116), "unshare": (272, 97), "userfaultfd": (323, 282),
}  # fmt: skip
# For each machine, its place in those pairs and the kernel's name for it.
MACHINES = {
    "x86_64": (0, 0xC000003E),
    "aarch64": (1, 0xC00000B7),
    "riscv64": (1, 0xC00000F3),
    "loongarch64": (1, 0xC0000102),
}
# Keyrings belong to no namespace. The others give a program more of the kernel than it needs.
NEVER = "add_key request_key keyctl unshare setns bpf perf_event_open userfaultfd syslog"
# Objects that last until someone removes them, and what Landlock does not guard of a file.
LASTING = """shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl mq_open
setxattr lsetxattr fsetxattr"""
READS = "read readv"
POLLS = "poll ppoll select pselect6 epoll_wait epoll_pwait epoll_pwait2"
# From here on, every machine has the same numbers. Such calls are refused as an old kernel would
# refuse them, but for these: pidfd_send_signal, pidfd_open, close_range, openat2, faccessat2,
# epoll_pwait2, Landlock's three, futex_waitv and fchmodat2.
FIRST_NEW, HARMLESS_NEW = 424, (424, 434, 436, 437, 439, 441, 444, 445, 446, 449, 452)
NEW_NAMESPACES, AF_UNIX = 0x7E020000, 1

LOAD, IF_EQUAL, IF_AT_LEAST, IF_ANY_BIT, RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
CALL, MACHINE, FIRST_ARGUMENT = 0, 4, 16  # What can be loaded.
ALLOW, NOTIFY, FAIL = 0x7FFF0000, 0x7FC00000, 0x50000
SET_MODE_FILTER, SPEC_ALLOW, NEW_LISTENER = 1, 4, 8


def is_available() -> bool:
    return _install(None, SPEC_ALLOW) == -errno.EFAULT


def forbid(has_namespaces: bool, has_unix_sockets: bool) -> None:
    """Confines this process and all that it starts, if the kernel can."""
    if not is_available():
        return
    refuse = FAIL | errno.EPERM
    steps: list[Step] = [
        (LOAD, 0, 0, MACHINE),
        (IF_EQUAL, 1, 0, MACHINES[os.uname().machine][1]),
        (RETURN, 0, 0, FAIL | errno.ENOSYS),
        (LOAD, 0, 0, CALL),
        *_each(HARMLESS_NEW, ALLOW),
        (IF_AT_LEAST, 0, 1, FIRST_NEW),
        (RETURN, 0, 0, FAIL | errno.ENOSYS),
        *_each(numbers(NEVER), refuse),
        *_by_argument("clone", IF_ANY_BIT, NEW_NAMESPACES, refuse, ALLOW),
    ]
    if not has_namespaces:
        steps += _each(numbers(LASTING if has_unix_sockets else f"{LASTING} bind connect"), refuse)
        steps += _by_argument("socket", IF_EQUAL, AF_UNIX, ALLOW, refuse)
    if (error := _install([*steps, (RETURN, 0, 0, ALLOW)], SPEC_ALLOW)) < 0:
        raise OSError(-error, f"seccomp refused a filter: {os.strerror(-error)}")


def can_hold_reads() -> bool:
    version = [int(word) for word in os.uname().release.replace("-", ".").split(".")[:2]]
    return version >= [5, 5] and is_available()


def hold_reads() -> int:
    """Each read or poll of this process now waits for word from the listener that is returned.

    That is negative if the kernel refuses.
    """
    held = _each(numbers(f"{READS} {POLLS}"), NOTIFY)
    return _install([(LOAD, 0, 0, CALL), *held, (RETURN, 0, 0, ALLOW)], NEW_LISTENER | SPEC_ALLOW)


def numbers(names: str) -> list[int]:
    place = MACHINES[os.uname().machine][0]
    return [number for name in names.split() if (number := NUMBERS[name][place]) is not None]


def _each(calls: Iterable[int], answer: int) -> list[Step]:
    return [step for call in calls for step in ((IF_EQUAL, 0, 1, call), (RETURN, 0, 0, answer))]


def _by_argument(name: str, test: int, value: int, if_true: int, if_false: int) -> list[Step]:
    return [
        (IF_EQUAL, 0, 4, numbers(name)[0]),
        (LOAD, 0, 0, FIRST_ARGUMENT),
        (test, 0, 1, value),
        (RETURN, 0, 0, if_true),
        (RETURN, 0, 0, if_false),
    ]


def _install(steps: list[Step] | None, flags: int) -> int:
    """What the kernel returns, or minus its error. SPEC_ALLOW keeps programs at full speed."""
    if os.uname().machine not in MACHINES or sys.maxsize < 1 << 32:
        return -errno.ENOSYS
    import ctypes

    code = ctypes.create_string_buffer(b"".join(_struct.pack("HBBI", *s) for s in steps or ()))
    program = steps and (ctypes.c_uint64 * 2)(len(steps), ctypes.addressof(code))
    return system_call(numbers("seccomp")[0], SET_MODE_FILTER, flags, program)
