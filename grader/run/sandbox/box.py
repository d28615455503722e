"""One live sandbox, and the launcher in it that starts a fresh process for each run."""

import contextlib
import functools
import importlib.util
import marshal
import os
import re
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any, Literal, NamedTuple

from grader.errors import MachineError
from grader.load.kata.cases import Input
from grader.messages import _
from grader.parallel import wait_for_workers
from grader.places import remove
from grader.run.sandbox import modes
from grader.run.sandbox.modes import Sandbox
from grader.text import decode

MB = 1 << 20
HOST_PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
# The modules that run inside a sandbox, each after those that it imports.
INSIDE = {
    "linux": (
        "folders",
        "launcher",
        "streams",
        "processes",
        "storage",
        "kernel",
        "seccomp",
        "landlock",
        "typist",
        "starting",
        "forking",
        "turns",
        "linux",
    ),
    "portable": ("folders", "launcher", "streams", "portable"),
}
BOOT = """\
import marshal, sys
for name, code in marshal.load(sys.stdin.buffer):
    module = sys.modules[name] = type(sys)(name)
    exec(code, vars(module))
sys.modules["grader.run.sandbox.launcher"].serve(module.Supervisor)"""
DISK, TOOL_DISK = 64 * MB, 512 * MB  # The second is for compilers and validators.
PROCESSES = 128 + 4 * (os.cpu_count() or 1)  # Runtimes start threads by the core.
Exceeded = Literal["", "cpu", "wall", "memory", "output"]


class NotStarted(MachineError):
    """The system would not start a command."""


class Limits(NamedTuple):
    cpu: float  # Seconds.
    memory: int  # Bytes, as are the rest.
    output: int = MB  # Also for each file that is brought back.
    errors_kept: int = 8 << 10  # From each end of standard error.
    stack: int = 8 * MB
    # If there is a mark, it must appear on the output at least every `lap` seconds.
    lap_mark: bytes = b""
    lap: float = 0
    in_turns: bool = False  # Whether a later run may go on from that mark. See turns.py.

    @property
    def wall(self) -> float:
        return self.cpu * 1.5 + 1

    def fill(self, text: str) -> str:
        """Tell a runtime the limits: `{memory}` or `{memory-64}` in MB, and `{stack}` in KB."""

        def megabytes(match: re.Match[str]) -> str:
            return format(max(self.memory // MB + int(match[1] or 0), 8), match[2] or "d")

        # A runtime must notice an overflow before the system does. Only Linux sets the size.
        stack = (8 * MB if modes.is_portable() else self.stack) - MB
        text = text.replace("{stack}", str(stack >> 10))
        return re.sub(r"\{memory(-\d+)?(?::(x))?\}", megabytes, text)


class Executable(NamedTuple):
    """Something ready to run. `{dir}` and `{scratch}` in it become paths inside the sandbox."""

    folder: Path
    command: tuple[str, ...]
    env: Mapping[str, str] = {}
    readable: tuple[str, ...] = ()
    disk: int = DISK
    unbuffered: Mapping[str, str] = {}  # More for `env`, with which output appears at once.
    fork: Mapping[str, str] = {}  # More for `env`, with which the command forks on request.
    data: frozenset[str] = frozenset()  # Its files that a case may replace.
    shared_command: tuple[str, ...] = ()  # One that runs many cases. See run/shared.py.


class Written(NamedTuple):
    """What a run left under a name that its input asked to `collect`."""

    kind: Literal["file", "missing", "link", "folder", "unreadable"]
    content: bytes = b""


class Run(NamedTuple):
    status: int  # The exit status, or minus the signal that killed it.
    exceeded: Exceeded
    stdout: bytes
    stderr: bytes
    seconds: float
    memory: int
    files: Mapping[str, Written] = {}
    # For typed input: how many bytes had been printed when each line was read. If the program
    # went on to read the end of the input, there is one more.
    reads: tuple[int, ...] = ()

    @property
    def ok(self) -> bool:
        return self.status == 0 and not self.exceeded


class Box(contextlib.ExitStack):
    """If it `builds`, the scratch folder is a copy of the program's until a run exports it."""

    def __init__(self, sandbox: Sandbox, program: Executable, builds: bool = False) -> None:
        super().__init__()
        self.program = program
        self.dirty = False  # Whether a run has left something that the next could find.
        self._closing = threading.Lock()
        try:
            self._start(sandbox, program.folder if builds else None)
        except BaseException:
            self.close()
            raise

    def _start(self, sandbox: Sandbox, export: Path | None) -> None:
        _refuse_if_stopping()
        _live.add(self)
        self.callback(_live.discard, self)
        switch = sandbox.mode != "none" and modes.can_switch_user()
        uid = modes.reserve_user(self) if switch else None
        setup: dict[str, Any] = {"mode": sandbox.mode, "uid": uid, "export": export and str(export)}
        readable = (sys.base_prefix, HOST_PYTHON, *self.program.readable)
        command = [HOST_PYTHON, "-I", "-S", "-B", "-X", "utf8", "-c", BOOT]
        self._disk = self.program.disk + _size_of_copy(self.program.folder)
        if sandbox.mode == "bubblewrap":
            disk = self._disk if modes.caps_folders() else None
            options = modes.bubblewrap_options(readable, sandbox.secrets, disk)
            own = "--ro-bind", str(self.program.folder), modes.PROGRAM
            command = [shutil.which("bwrap") or "bwrap", *options, *own, *command]
            setup.update(program=modes.PROGRAM, writable=modes.WRITABLE)
            setup.update(uncapped=() if disk else modes.WRITABLE)
            if export:  # Only the launcher holds this, so the compiler cannot write there.
                setup["export_descriptor"] = descriptor = os.open(export, os.O_RDONLY)
                self.callback(os.close, descriptor)
                setup["export"] = f"/proc/self/fd/{descriptor}"
        else:
            scratch = self.enter_context(scratch_folder())
            if uid is not None:
                os.chown(scratch, uid, uid)
            setup.update(program=str(self.program.folder), writable=[str(scratch)])
            setup.update(readable=(*modes.SYSTEM, *modes.SYSTEM_SETTINGS, *readable))
            setup.update(uncapped=[str(scratch)])
            setup.update(python_path=sys.path, grader=os.getpid(), stop_file=f"{scratch}/.stop")
        self._setup = setup
        self._launcher = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            pass_fds=[setup["export_descriptor"]] if "export_descriptor" in setup else [],
            start_new_session=True,
            # A fixed threshold returns large buffers to the system, and a child's peak with them.
            env={**_system_variables(), "MALLOC_MMAP_THRESHOLD_": "65536"},
        )
        self.callback(self._stop, sandbox.mode == "bubblewrap")
        self._send(
            _launcher_code("portable" if modes.is_portable() else "linux") + marshal.dumps(setup)
        )

    def run(
        self,
        given: Input,
        limits: Limits,
        command: Sequence[str] = (),
        export: bool = False,
        unbuffered: bool = False,
        more_env: Mapping[str, str] = {},
    ) -> Run:
        """Run the program's command, or another."""
        _refuse_if_stopping()
        data = given.stdin.read()
        names = (*dict(given.files), *given.collect)
        for name in names:
            if PureWindowsPath(name).anchor or ".." in PureWindowsPath(name).parts:
                raise ValueError(f"{name} is outside the working folder")
        # A case's file must not take the place of the program, which then stays where it was built.
        copies = not any(_is_taken(self.program.folder, n) for n in {*names} - self.program.data)
        scratch = self._setup["writable"][0]
        built = scratch if self._setup["export"] else self._setup["program"]
        folder = scratch if copies else built

        def place(text: str) -> str:
            if "{" not in text:
                return text
            text = limits.fill(text).replace("{dir}/.", f"{built}/.")
            return text.replace("{dir}", folder).replace("{scratch}", scratch)

        env = {"LANG": "C.UTF-8", "PATH": os.defpath, **_system_variables(), **self.program.env}
        env.update(dict.fromkeys(("HOME", "TMPDIR", "TEMP", "TMP"), scratch), **more_env)
        if unbuffered or given.typed:
            env.update(self.program.unbuffered)
        words = [place(word) for word in command or self.program.command]
        job = {
            **limits._asdict(),
            "wall": limits.wall,
            "lap_wall": limits._replace(cpu=limits.lap).wall,
            "patience": limits.wall * 11 + 20,
            "disk": self._disk,
            "processes": PROCESSES,
            "command": words,
            "args": given.args,
            "script": words[3:] if self._setup["export"] and _is_own_script(command) else (),
            "env": {name: place(value) for name, value in env.items()},
            "fork": dict(self.program.fork),
            "copies": copies,
            "files": {name: content.read() for name, content in given.files},
            "collect": given.collect,
            "typed": given.typed,
            "pasted": given.pasted,
            "export": export,
            "input_size": len(data),
        }
        self._send(marshal.dumps(job), data)
        reply = self._receive(job["patience"] + 30)
        if "dirty" in reply:  # So any build is over.
            self.dirty |= reply.pop("dirty")
            self._setup["export"] = None
        if reason := reply.pop("not_started", ""):
            tool = job["command"][0]
            raise NotStarted(_("{tool} could not start: {reason}", tool=tool, reason=reason))
        if reply["exceeded"] == "starved":
            raise MachineError(_("This machine is too busy to run programs. No mark was given."))
        # Errors name the student's own files.
        for path in (folder, built):
            for prefix in (f"file://{path}/", path + os.sep, path + "/"):
                reply["stderr"] = reply["stderr"].replace(os.fsencode(prefix), b"")
        reply["files"] = {name: Written(*found) for name, found in reply["files"].items()}
        run = Run(**reply)
        return run._replace(exceeded=run.exceeded or _exceeded(run, limits))

    def reuse_for_running(self, program: Executable) -> bool:
        """After a build: whether it is as good as a new box for running what was built."""
        before, self.program = self.program, program
        return not self.dirty and (before.readable, before.disk) == (program.readable, program.disk)

    def __exit__(self, *details: Any) -> None:
        with self._closing:  # On Ctrl-C, two threads may close it.
            super().__exit__(*details)

    def _send(self, *messages: bytes) -> None:
        assert self._launcher.stdin
        with contextlib.suppress(OSError, ValueError):  # `_receive` says why it has ended.
            self._launcher.stdin.writelines(messages)
            self._launcher.stdin.flush()

    def _receive(self, patience: float) -> dict[str, Any]:
        assert self._launcher.stdout and self._launcher.stderr
        try:
            if not modes.is_portable():
                events = select.poll()
                events.register(self._launcher.stdout, select.POLLIN)
                if not events.poll(patience * 1000):
                    raise MachineError(_("The sandbox stopped answering. No mark was given."))
            reply: dict[str, Any] = marshal.load(self._launcher.stdout)
        except (EOFError, ValueError) as error:
            if reason := decode(self._launcher.stderr.read()).strip().rpartition("\n")[2]:
                message = _("The sandbox failed: {reason}. No mark was given.", reason=reason)
            else:
                message = _("The sandbox failed: it was killed. No mark was given.")
            raise MachineError(message) from error
        return reply

    def _stop(self, has_namespace: bool) -> None:
        launcher = self._launcher
        assert launcher.stdin and launcher.stdout and launcher.stderr
        if has_namespace:  # When its process 1 dies, the kernel kills everything else.
            with contextlib.suppress(ProcessLookupError):
                os.killpg(launcher.pid, signal.SIGKILL)
        elif modes.is_portable():
            with contextlib.suppress(OSError):
                Path(self._setup["stop_file"]).touch()
        with contextlib.suppress(OSError):
            launcher.stdin.close()  # The launcher kills its program and ends, as if we had died.
        if not has_namespace:
            watchdog = threading.Timer(0.7, launcher.kill)
            watchdog.start()
            self.callback(watchdog.cancel)
        launcher.wait()
        launcher.stdout.close()
        launcher.stderr.close()


def _is_own_script(command: Sequence[str]) -> bool:
    """Whether it is a build's script for the very Python that the launcher is."""
    return tuple(command[:3]) == (HOST_PYTHON, "-I", "-S") and "".join(command[3:4]).endswith(".py")


def _size_of_copy(folder: Path) -> int:
    """The room that the program's own files take in its working folder, in whole MB."""
    files = (path for top in folder.glob("[!.]*") for path in (top, *top.rglob("*")))
    return sum(path.lstat().st_size for path in files) // MB * MB


def _is_taken(folder: Path, name: str) -> bool:
    path = folder / name
    return os.path.lexists(path) or any(map(os.path.isfile, path.parents))


def _exceeded(run: Run, limits: Limits) -> Exceeded:
    """A limit that is only found to have been passed once the run is over."""
    if run.memory > limits.memory:
        return "memory"
    if run.seconds > limits.cpu:
        return "cpu"
    return "output" if any(len(file.content) > limits.output for file in run.files.values()) else ""


_live: set[Box] = set()
_stopping = threading.Event()
_SCRATCH_PREFIX = f"kata-{os.urandom(4).hex()}"


def stop_everything() -> None:
    """End every sandbox of this process, on any thread, and start no more. For Ctrl-C."""
    _stopping.set()
    for box in list(_live):
        box.close()
    wait_for_workers(3)
    # Ctrl-C may have come while one was being made or removed.
    for folder in Path(tempfile.gettempdir()).glob(f"{_SCRATCH_PREFIX}*"):
        remove(folder)


def _refuse_if_stopping() -> None:
    if _stopping.is_set():
        raise MachineError(_("Grading was interrupted."))


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=_SCRATCH_PREFIX, ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


@functools.cache
def _launcher_code(runner: str) -> bytes:
    specs: list[Any] = [importlib.util.find_spec(f"{__package__}.{n}") for n in INSIDE[runner]]
    return marshal.dumps([(spec.name, spec.loader.get_code(spec.name)) for spec in specs])


def _system_variables() -> dict[str, str]:
    """The little of the caller's environment without which programs cannot start."""
    names = ("SYSTEMROOT", "COMSPEC", "PATHEXT", "LD_LIBRARY_PATH")
    return {name: os.environ[name] for name in names if name in os.environ}
