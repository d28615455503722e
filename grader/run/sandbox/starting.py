"""Starts a job's command on Linux, under its limits and as the sandbox's user."""

from __future__ import annotations

import _signal as signal  # type: ignore[import-not-found]  # `signal` would import enum.
import fcntl
import os
import resource
import sys

from grader.run.sandbox.kernel import prctl
from grader.run.sandbox.landlock import restrict
from grader.run.sandbox.seccomp import can_hold_reads, hold_reads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any, NoReturn

# Spelt out, as Pythons built for old systems, such as conda's, lack some of these names.
F_ADD_SEALS, F_SEAL_GROW, F_SEAL_WRITE = 1033, 4, 8
MFD_CLOEXEC, MFD_ALLOW_SEALING = 1, 2
F_DUPFD_CLOEXEC, PR_SET_PDEATHSIG = 1030, 1


class Confinement:
    """Where a sandbox's programs start, as which user, and under which Landlock rules, if any."""

    def __init__(self, folder: str, uid: int | None, rules: int) -> None:
        self.folder, self.uid, self.rules = folder, uid, rules

    def enter(self, limits: list[tuple[int, tuple[int, int]]]) -> None:
        os.chdir(self.folder)
        os.setsid()
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        for kind, values in limits:
            resource.setrlimit(kind, values)
        if self.uid is not None:
            os.setgroups([])
            os.setgid(self.uid)
            os.setuid(self.uid)
        if self.rules:
            restrict(self.rules)


class Child:
    """With typed input, its `listener` tells of each read, if the kernel allows that."""

    def __init__(self, job: dict[str, Any], streams: Sequence[int], within: Confinement) -> None:
        self.listener = 0
        # Nothing that the program prints can pass for word from this pipe, which exec closes.
        self.complaints, writer = os.pipe()
        holds_reads = job["typed"] and can_hold_reads()
        if holds_reads:
            ours, theirs = socket_pair()
        # All that can be is worked out here, as the child must copy every page that it touches.
        has_own_user = os.getpid() == 1 or within.uid is not None
        limits, is_orphanable = limits_for(job, has_own_user), os.getpid() != 1
        command = [*job["command"], *job["args"]]
        # Out of the way, as their numbers may be among those that are wanted.
        copies = [fcntl.fcntl(each, F_DUPFD_CLOEXEC, len(streams)) for each in (*streams, writer)]
        *sources, complain = copies
        self.pid = os.fork()
        if self.pid == 0:
            try:
                within.enter(limits)
                if is_orphanable:
                    prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
                if holds_reads:
                    listener = hold_reads()
                    send(theirs, b".", [listener] if listener > 0 else [])
                for number, descriptor in enumerate(sources):
                    os.dup2(descriptor, number)
                if job["script"]:
                    run_script(job["script"], job["env"])
                os.execve(command[0], command, job["env"])
            except (OSError, ValueError) as error:
                os.write(complain, str(getattr(error, "strerror", error)).encode())
            finally:
                os._exit(127)
        for descriptor in (writer, *copies):
            os.close(descriptor)
        if holds_reads:
            theirs.close()
            self.listener = receive_descriptor(ours)
            ours.close()

    def finish(self) -> str:
        """Why the command could not start, if it could not."""
        if self.listener:
            os.close(self.listener)
        with open(self.complaints, "rb", buffering=0) as pipe:
            return pipe.read().decode()


def run_script(arguments: Sequence[str], env: dict[str, str]) -> NoReturn:
    """Do as `python -I -S` would, which this process already is, without starting it again."""
    signal.set_wakeup_fd(-1)
    os.closerange(3, 1 << 16)
    os.environ.clear()
    os.environ.update(env)
    sys.argv, status = list(arguments), 0
    try:
        with open(arguments[0], "rb") as file:
            code = compile(file.read(), arguments[0], "exec", dont_inherit=True)
        exec(code, {"__name__": "__main__"})
    except SystemExit as stop:
        status = 1 if stop.code else 0
    except BaseException:
        sys.excepthook(*sys.exc_info())
        status = 1
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


def limits_for(job: dict[str, Any], has_own_user: bool) -> list[tuple[int, tuple[int, int]]]:
    wanted = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: int(job["cpu"]) + 2,  # In case the launcher dies first.
        resource.RLIMIT_STACK: job["stack"],
        resource.RLIMIT_FSIZE: job["disk"],
        resource.RLIMIT_NOFILE: 1024,
        resource.RLIMIT_AS: resource.RLIM_INFINITY,  # The caller's shell may have set these.
        resource.RLIMIT_DATA: resource.RLIM_INFINITY,
    }
    if has_own_user:  # Otherwise it counts the user's desktop.
        wanted[resource.RLIMIT_NPROC] = job["processes"]
    limits = []
    for kind, value in wanted.items():
        finite = {value, resource.getrlimit(kind)[1]} - {resource.RLIM_INFINITY}
        allowed = min(finite, default=resource.RLIM_INFINITY)
        # A program may raise its own stack limit, as the memory limit still binds it.
        most = resource.getrlimit(kind)[1] if kind == resource.RLIMIT_STACK else allowed
        limits.append((kind, (allowed, most)))
    return limits


def memory_file(chunks: Iterable[bytes]) -> int:
    """A file in memory can be sized, mapped and opened again, and has no path to betray."""
    flags = MFD_CLOEXEC | MFD_ALLOW_SEALING
    if hasattr(os, "memfd_create"):
        file = os.memfd_create("input", flags)
    else:
        import ctypes

        file = ctypes.CDLL(None).memfd_create(b"input", flags)
    for chunk in chunks:
        os.write(file, chunk)
    os.lseek(file, 0, os.SEEK_SET)
    fcntl.fcntl(file, F_ADD_SEALS, F_SEAL_GROW | F_SEAL_WRITE)
    return file


def socket_pair() -> Any:
    import _socket  # `socket` takes as long to import as the launcher takes to start.

    return _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)


def send(channel: Any, message: bytes, descriptors: Sequence[int]) -> None:
    import _socket

    numbers = b"".join(each.to_bytes(4, sys.byteorder) for each in descriptors)
    channel.sendmsg([message], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, numbers)])


def receive_descriptor(channel: Any) -> int:
    """Or 0 if none was sent."""
    _, extras, _, _ = channel.recvmsg(1, 64)
    return int.from_bytes(extras[0][2], sys.byteorder) if extras else 0
