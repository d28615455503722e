"""Gives a program its input a line at a time, and notes how much it had printed before each.

The pipe never holds more than one line. A seccomp filter holds the program at every `read` until
its output so far has been counted, so the counts do not depend on timing. Where the kernel offers
no such filter, a line is given whenever the whole program is asleep.
"""

from __future__ import annotations

import fcntl
import os
import select
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PIECE = 4096  # The least that a pipe can hold.
F_SETPIPE_SZ, FIONREAD = 1031, 0x541B
RECEIVE, SEND = 0xC0502100, 0xC0182101  # SECCOMP_IOCTL_NOTIF_...
CONTINUE = (1).to_bytes(4, sys.byteorder)
# The numbers of seccomp, read and readv.
CALLS = {"x86_64": (317, 0, 19), "aarch64": (277, 63, 65), "riscv64": (277, 63, 65)}


class Typist:
    def __init__(self, source: int, printed: Callable[[], int]) -> None:
        self.source = open(source, "rb")  # noqa: SIM115  # `finish` closes it.
        self.printed = printed
        self.reader, self.writer = os.pipe()
        os.fchmod(self.reader, 0o666)  # So that another user's program can open /dev/stdin.
        fcntl.fcntl(self.writer, F_SETPIPE_SZ, PIECE)  # Now it is writable only when empty.
        self.reads: list[int] = []
        self.piece = b"\n"
        self.starts_line = self.ended = self.end_was_read = False

    def offer(self) -> bool:
        """Put the next line in the pipe, or end the input, if the last line has been taken."""
        if self.ended or self.unread():
            return False
        self.starts_line = self.piece.endswith(b"\n")
        self.piece = self.source.readline(PIECE)
        if not self.piece:
            os.close(self.writer)
            self.ended = True
            return True
        if self.starts_line:
            self.reads.append(self.printed())
        os.write(self.writer, self.piece)
        return True

    def offer_to_sleeper(self) -> bool:
        offered = self.offer()
        if offered and self.ended:
            self.reads.append(self.printed())
        return offered

    def let_read(self, listener: int) -> None:
        """The program is held at a read, of any file: the input may be open under any number."""
        notice = next_read(listener)
        if not notice:
            return
        self.offer()
        printed = self.printed()
        if self.line_is_untouched():
            self.reads[-1] = printed
        elif self.ended and not self.end_was_read and not any(notice[32:36]):  # Descriptor 0.
            self.end_was_read = True
            self.reads.append(printed)
        let_go(listener, notice)

    def line_is_untouched(self) -> bool:
        return self.starts_line and not self.ended and self.unread() == len(self.piece)

    def unread(self) -> int:
        return int.from_bytes(fcntl.ioctl(self.reader, FIONREAD, bytes(4)), sys.byteorder)

    def finish(self) -> tuple[int, ...]:
        if self.line_is_untouched():
            self.reads.pop()
        if not self.ended:
            os.close(self.writer)
        os.close(self.reader)
        self.source.close()
        return tuple(self.reads)


def is_held(listener: int) -> bool:
    """Whether a read is waiting for us."""
    events = select.poll()
    events.register(listener, select.POLLIN)
    return any(event & select.POLLIN for _, event in events.poll(0))


def next_read(listener: int) -> bytearray:
    """The kernel's notice of it. Empty if a signal came first, when the read is made again."""
    notice = bytearray(80)
    try:
        if is_held(listener):
            fcntl.ioctl(listener, RECEIVE, notice)
            return notice
    except (FileNotFoundError, InterruptedError):
        pass
    return bytearray()


def let_go(listener: int, notice: bytearray) -> None:
    while notice:
        try:
            fcntl.ioctl(listener, SEND, notice[:8] + bytes(12) + CONTINUE)
        except InterruptedError:
            continue
        except FileNotFoundError:  # A signal has ended the read.
            pass
        return


def read_filter() -> tuple[int, bytes] | None:
    """The number of the seccomp call and a filter to give it, if this kernel can use one."""
    import _struct

    system = os.uname()
    version = [int(word) for word in system.release.replace("-", ".").split(".")[:2]]
    if system.machine not in CALLS or version < [5, 5] or sys.maxsize < 1 << 32:
        return None
    seccomp, read, readv = CALLS[system.machine]
    steps = (
        (0x20, 0, 0, 0),  # Load the call's number.
        (0x15, 2, 0, read),  # If it is this, skip two steps.
        (0x15, 1, 0, readv),
        (0x06, 0, 0, 0x7FFF0000),  # Allow it.
        (0x06, 0, 0, 0x7FC00000),  # Hold it, and tell the listener.
    )
    return seccomp, b"".join(_struct.pack("HBBI", *step) for step in steps)


def hold_reads(seccomp: int, steps: bytes) -> int:
    """Put the filter on this process. Returns the listener, or -1 if the kernel refuses."""
    import ctypes

    buffer = ctypes.create_string_buffer(steps)
    program = (ctypes.c_uint64 * 2)(len(steps) // 8, ctypes.addressof(buffer))
    # SECCOMP_SET_MODE_FILTER, with NEW_LISTENER, and SPEC_ALLOW so as not to slow the program.
    return int(ctypes.CDLL(None).syscall(seccomp, 1, 8 | 4, program))
