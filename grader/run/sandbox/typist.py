"""Gives a program its input a line at a time, and notes how much it had printed before each.

A seccomp filter holds the program whenever it reads, or polls for something to read. Only then is
a line put in the pipe, because some runtimes take all that is there, and only then is the output
counted. So nothing depends on timing. Where the kernel offers no such filter, a line is given
whenever the whole program is asleep.
"""

from __future__ import annotations

import fcntl
import os
import select
import sys

from grader.run.sandbox.processes import as_user
from grader.run.sandbox.seccomp import READS, numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PIECE = 4096  # The least that a pipe can hold.
FIONREAD = 0x541B
RECEIVE, SEND = 0xC0502100, 0xC0182101  # SECCOMP_IOCTL_NOTIF_...
CONTINUE = (1).to_bytes(4, sys.byteorder)


class Typist:
    def __init__(
        self, source: int, printed: Callable[[], int], uid: int | None, pasted: int
    ) -> None:
        self.pasted = pasted  # How many bytes of the input's start count as one line.
        self.source = open(source, "rb")  # noqa: SIM115  # `finish` closes it.
        self.printed, self.uid = printed, uid
        self.reader, self.writer = os.pipe()
        os.fchmod(self.reader, 0o666)  # So that another user's program can open /dev/stdin.
        self.reads: list[int] = []
        self.piece = b"\n"
        self.starts_line = self.ended = self.end_was_read = False

    def offer(self) -> bool:
        """Put the next line in the pipe, or end the input, if the last line has been taken."""
        if self.ended or self.unread():
            return False
        given = self.source.tell()
        if given < self.pasted:
            self.starts_line = not given
            self.piece = self.source.read(min(self.pasted - given, PIECE))
        else:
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
            self.end_was_read = True
            self.reads.append(self.printed())
        return offered

    def let_read(self, listener: int) -> None:
        notice = next_read(listener)
        if not notice:
            return
        words = memoryview(notice).cast("i")
        thread, call, descriptor = words[2], words[4], words[8]
        if call not in numbers(READS):
            self.offer()  # An event loop reads only what is already there.
        elif descriptor == 0 or as_user(self.uid, lambda: self.is_input(thread, descriptor)):
            self.offer()
            if self.line_is_untouched():
                self.reads[-1] = self.printed()
            elif self.ended and not self.end_was_read:
                self.end_was_read = True
                self.reads.append(self.printed())
        let_go(listener, notice)

    def is_input(self, thread: int, descriptor: int) -> bool:
        """As it is after opening /dev/stdin."""
        try:
            return os.path.samestat(
                os.stat(f"/proc/{thread}/fd/{descriptor}"), os.fstat(self.reader)
            )
        except OSError:
            return False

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
