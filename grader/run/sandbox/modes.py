"""Which containment this machine offers, and what it takes to put it in force."""

import atexit
import contextlib
import functools
import os
import shutil
import stat
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from grader.errors import MachineError, UsageError, suggestion
from grader.messages import N_, _

Mode = Literal["bubblewrap", "user", "none"]
SETTINGS = ("auto", "required", "off")
# Debian and systemd leave both unassigned. A rootless container has only the second.
USER_IDS = range(0x70000000, 0x7FFE0000), range(60706, 61184)
PROGRAM, SCRATCH = "/program", "/scratch"
WRITABLE = (SCRATCH, "/tmp", "/dev/shm")
SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
SYSTEM_SETTINGS = ("/etc/alternatives", "/etc/ld.so.cache")
REFUSAL = N_("""\
This needs the bubblewrap sandbox, which does not work here: {reason}
  Debian or Ubuntu:  sudo apt-get install bubblewrap
  Ubuntu 24.04 also: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
For programs that you trust, `--sandbox auto` runs them with what this machine has.""")


class Sandbox(NamedTuple):
    mode: Mode
    secrets: tuple[Path, ...] = ()  # What a program must not read, wherever it is.

    def isolates(self) -> bool:
        """Whether nothing that a program does can outlast its sandbox."""
        if self.mode != "bubblewrap":
            return False
        from grader.run.sandbox import seccomp

        return seccomp.is_available()  # No namespace covers keyrings.


_trying = threading.Lock()


def choose_mode(setting: str) -> Mode:
    if setting not in SETTINGS:
        problem = _("`{setting}` is not a sandbox setting.", setting=setting)
        raise UsageError(f"{problem} {suggestion(setting, SETTINGS)}")
    if setting == "off":
        return "none"
    reason = why_not_bubblewrap()
    if not reason:
        return "bubblewrap"
    if setting == "required":
        raise MachineError(_(REFUSAL, reason=reason))
    return "user" if can_switch_user() else "none"


@contextlib.contextmanager
def contained(setting: str, secrets: Iterable[Path] = ()) -> Iterator[Sandbox]:
    paths = sorted({path.resolve() for path in secrets if path.exists()})
    sandbox = Sandbox(choose_mode(setting), tuple(paths))
    with contextlib.ExitStack() as stack:
        if sandbox.mode == "user":
            for path in paths:
                stack.enter_context(_closed_to_others(path))
        yield sandbox


def is_portable() -> bool:
    return sys.platform != "linux" or os.environ.get("KATA_RUNNER") == "portable"


def can_switch_user() -> bool:
    return not is_portable() and os.geteuid() == 0 and bool(_spare_user_ids())


def _spare_user_ids() -> range:
    """Root of a user namespace may have few other users to become, or none."""
    rows = [line.split() for line in Path("/proc/self/uid_map").read_text().splitlines()]
    mapped = [range(int(first), int(first) + int(count)) for first, _outside, count in rows]
    usable = (ids for ids in USER_IDS if any(ids[0] in m and ids[-1] in m for m in mapped))
    return next(usable, range(0))


def why_not_bubblewrap() -> str:
    if is_portable():
        return _("it needs Linux.")
    if not shutil.which("bwrap"):
        return _("it is not installed.")
    reason = "" if caps_folders() else _trial(capped=False)
    if "Unknown option" in reason:
        return _("it is too old. Version 0.5 or newer is needed. ({reason})", reason=reason)
    return reason


def caps_folders() -> bool:
    """Before version 0.7 bubblewrap cannot, so the launcher watches their size instead."""
    return not _trial(capped=True)


def try_bubblewrap_early() -> None:
    """Lets the trial use an idle core while the caller does something else."""
    if not is_portable() and (bwrap := shutil.which("bwrap")):
        with _trying:
            _trial_of(bwrap, True)


class _Trial:
    def __init__(self, bwrap: str, capped: bool) -> None:
        command = [bwrap, *bubblewrap_options((), (), 1 << 20 if capped else None), "true"]
        self._process = subprocess.Popen(
            command, stderr=subprocess.PIPE, text=True, env={"PATH": os.defpath}
        )
        atexit.register(getattr, self, "complaint")  # In case nobody asks.

    @functools.cached_property
    def complaint(self) -> str:
        errors = self._process.communicate()[1].strip()
        return "" if self._process.returncode == 0 else errors or _("it failed to start.")


_trial_of = functools.cache(_Trial)


def _trial(capped: bool) -> str:
    with _trying:
        return _trial_of(shutil.which("bwrap") or "bwrap", capped).complaint


@functools.lru_cache(maxsize=16)
def bubblewrap_options(
    readable: tuple[str, ...], secrets: tuple[Path, ...], disk: int | None
) -> tuple[str, ...]:
    options = ["--as-pid-1", "--cap-drop", "ALL"]
    if can_switch_user():
        # No user namespace: only a real change of user makes a limit on processes count.
        options += [f"--unshare-{kind}" for kind in ("pid", "net", "ipc", "uts", "cgroup-try")]
        for capability in ("SETUID", "SETGID", "KILL", "CHOWN", "FOWNER", "DAC_OVERRIDE"):
            options += ["--cap-add", f"CAP_{capability}"]
    else:
        options += ["--unshare-all"]
    options += ["--proc", "/proc", "--dev", "/dev"]
    if os.path.isdir("/proc/sys/fs/mqueue"):  # So that the launcher can see a queue that is left.
        options += ["--mqueue", "/dev/mqueue"]
    for folder in WRITABLE:
        size = ["--size", str(disk)] if disk else []
        options += ["--perms", "1777", *size, "--tmpfs", folder]

    mounts: dict[Path, list[str]] = {}
    sealed = ["/dev", "/"]
    for name in sorted({*SYSTEM, *SYSTEM_SETTINGS, *readable}):
        root = Path(name)
        if not root.exists() or not mounts.keys().isdisjoint(root.parents):
            continue
        mounts[root] = ["--ro-bind", name]
        real = root.resolve()
        for secret in secrets:  # A kata may be installed under a toolchain's prefix.
            if secret.is_relative_to(real) and not set(secret.parents) & set(secrets):
                seen = root / secret.relative_to(real)
                mounts[seen] = ["--tmpfs"] if secret.is_dir() else ["--ro-bind", os.devnull]
                sealed.append(str(seen))
    for target, how in mounts.items():
        options += ["--dir", str(target.parent), *how, str(target)]
    options += ["--dir", PROGRAM]
    for folder in sealed:
        options += ["--remount-ro", folder]
    return tuple(options)


def reserve_user(stack: contextlib.ExitStack) -> int:
    """A user id that no other sandbox has, or is likely to have had."""
    import _socket  # `socket` would take a thirtieth of a whole grading to import.

    claim = _socket.socket(_socket.AF_UNIX)
    stack.callback(claim.close)
    ids = _spare_user_ids()
    start = int.from_bytes(os.urandom(8), "big")
    for step in range(len(USER_IDS[-1])):
        uid = ids[(start + step) % len(ids)]
        with contextlib.suppress(OSError):
            claim.bind(f"\0kata-grader-user-{uid}")  # The kernel frees the name when we end.
            return uid
    raise MachineError(_("Too many sandboxes are running at once. Try a smaller --jobs."))


@contextlib.contextmanager
def _closed_to_others(path: Path) -> Iterator[None]:
    """Take away other users' access, and give it back unless another grader still relies on it."""
    import fcntl

    descriptor = os.open(path, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_SH)
        mode = stat.S_IMODE(os.fstat(descriptor).st_mode)
        if not mode & stat.S_IRWXO:
            yield
            return
        try:
            if mode & stat.S_ISVTX:
                raise PermissionError(0, _("all users share that folder"))
            os.fchmod(descriptor, mode & ~stat.S_IRWXO)
        except OSError as error:
            raise MachineError(
                _(
                    "{path} cannot be hidden from the program ({reason}). "
                    "Copy it to a folder of your own, or install bubblewrap.",
                    path=path,
                    reason=error.strerror,
                )
            ) from error
        try:
            yield
        finally:
            with contextlib.suppress(BlockingIOError):
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                os.fchmod(descriptor, mode)
    finally:
        os.close(descriptor)
