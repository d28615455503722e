"""The host of a Python program's mutants. See explain/source/mutants/batch.py.

Its arguments are the script and the script's own. Each mutant's edits are made in the working
folder's files. A step is a line of the student's. `kata_words` and `kata_note` become built-ins.
"""

import atexit
import builtins
import contextlib
import functools
import gc
import importlib.util
import io
import json
import os
import re
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple, NoReturn

CRASH, LOOP = 256, 257
PLAIN, SUITE = 0, 1
LINES_A_FILE = 100_000
MOST_OUTPUT = MOST_NOTES = 1 << 18
LONG_SCRIPT = 1500  # Characters.
MOST_MEMORY = 384 << 20
# Far more than most take. They stop a single line that never ends.
SECONDS_A_STEP, LEAST_SECONDS = 1e-5, 0.1
leave = os._exit


class Input(NamedTuple):
    typed: int
    stdin: bytes
    args: list[str]
    files: list[tuple[str, bytes]]
    collect: list[str]


class Trial(NamedTuple):
    given: Input
    steps: int
    words: list[int]
    edits: tuple[int, ...]


class Batch:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self.data, self.position = file.read(), 0
        os.remove(path)
        self.mode = self.number()
        self.inputs = self.many(self.input)
        self.trials = self.many(self.trial)

    def number(self) -> int:
        start, self.position = self.position, self.data.index(b" ", self.position) + 1
        return int(self.data[start : self.position])

    def content(self) -> bytes:
        size = self.number()
        self.position += size
        return self.data[self.position - size : self.position]

    def text(self) -> str:
        return self.content().decode()

    def many(self, read: Callable[[], Any]) -> list[Any]:
        return [read() for _ in range(self.number())]

    def input(self) -> Input:
        start = self.number(), self.content(), self.many(self.text)
        return Input(*start, self.many(lambda: (self.text(), self.content())), self.many(self.text))

    def trial(self) -> Trial:
        start = self.inputs[self.number()], self.number(), self.many(self.number)
        return Trial(*start, tuple(self.many(lambda: (self.number(), self.number())[1] - 1)))


class Sources:
    """The student's files, as the present mutant has them."""

    def __init__(self) -> None:
        with open(f"{os.path.dirname(__file__)}/edits.json", encoding="utf-8") as file:
            table = json.load(file)
        self.originals = {os.path.abspath(name): text for name, text in table["files"].items()}
        self.edits = [(os.path.abspath(name), *rest) for name, *rest in table["edits"]]
        self.indexes = {path: index for index, path in enumerate(self.originals)}
        self.indexes |= {name: index for index, name in enumerate(table["files"])}
        self.texts = dict(self.originals)

    def edit(self, indexes: tuple[int, ...]) -> None:
        texts = dict(self.originals)
        for path, start, end, new in sorted((self.edits[n] for n in indexes), reverse=True):
            texts[path] = texts[path][:start] + new + texts[path][end:]
        for path in (path for path in texts if texts[path] != self.texts[path]):
            write(path, texts[path].encode())
        self.texts = texts

    def text_of(self, path: str) -> str:
        own = self.texts.get(os.path.abspath(path))
        return own or importlib.util.decode_source(read(path) or b"")


class Stop(KeyboardInterrupt):
    """Ends a trial that has taken too long. Test frameworks let this kind through."""


class Watch:
    """Counts one trial's steps, and keeps its notes."""

    def __init__(self, trial: Trial, files: dict[str, int]) -> None:
        self.most, self.files = trial.steps, files
        self.seconds = max(LEAST_SECONDS, trial.steps * SECONDS_A_STEP)
        self.taken, self.noted, self.has_stopped = 0, 0, False
        self.turns: Counter[int] = Counter()
        self.notes: list[str] = []
        vars(builtins).update(kata_words=trial.words, kata_note=self.note)

    def ending_of(self, action: Callable[[], None]) -> int:
        ending = 0
        set_timer(self.seconds, self.on_timer)
        threading.settrace(self.on_call)
        sys.settrace(self.on_call)
        try:
            action()
        except SystemExit as stop:
            ending = stop.code % 256 if isinstance(stop.code, int) else int(stop.code is not None)
        except BaseException:
            ending = CRASH
        sys.settrace(None)
        set_timer(0, self.on_timer)
        return LOOP if self.has_stopped else ending

    def note(self, text: str) -> None:
        self.noted += len(text)
        if self.noted <= MOST_NOTES:
            self.notes.append(text)

    def on_call(self, frame: FrameType, *_: object) -> Any:
        return self.on_line if frame.f_code.co_filename in self.files else None

    def on_line(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self.taken += 1
            if 2 * self.taken > self.most:
                file = self.files[frame.f_code.co_filename]
                self.turns[file * LINES_A_FILE + (frame.f_lineno or 0)] += 1
                if self.taken > self.most:
                    self.has_stopped = True
                    raise Stop
        return self.on_line

    def on_timer(self, _: int, frame: FrameType | None) -> None:
        """A library's first import, or a framework's work, is not the mutant's fault."""
        while frame and "<frozen importlib" not in frame.f_code.co_filename:
            if frame.f_code.co_filename in self.files:
                self.has_stopped = True
                raise Stop
            frame = frame.f_back
        set_timer(self.seconds, self.on_timer)


class Typed(io.RawIOBase):
    """Gives a line at a time, and notes how much had been printed by then."""

    def __init__(self, text: bytes, reads: list[int]) -> None:
        self.lines, self.rest, self.reads = [*text.splitlines(keepends=True), b""], b"", reads

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self.lines and not self.rest:
            sys.stdout.flush()
            self.reads.append(os.lseek(1, 0, os.SEEK_CUR))
            self.rest = self.lines.pop(0)
        given, self.rest = self.rest[: len(buffer)], self.rest[len(buffer) :]
        buffer[: len(given)] = given
        return len(given)


class Host:
    def __init__(self, script: str, args: list[str]) -> None:
        self.script = os.path.abspath(script)  # Windows would otherwise have two spellings of it.
        self.args, self.sources = args, Sources()
        self.replies = open(os.environ["KATA_REPLIES"], "wb", buffering=0)  # noqa: SIM115
        self.stdin, self.stdout = scratch_file("in"), scratch_file("out")
        self.home = os.getcwd()

    def run_all(self, trials: list[Trial], action: Callable[[], None]) -> NoReturn:
        """All in this process, which is far quicker than a fork for each."""
        modules, finders = set(sys.modules), list(sys.meta_path)
        names, depth, path = dict(vars(builtins)), sys.getrecursionlimit(), list(sys.path)
        gc.freeze()
        for trial in trials:
            self.sources.edit(trial.edits)
            watch, reads = Watch(trial, self.sources.indexes), self.give(trial.given)
            ending = watch.ending_of(action)
            self.reply(trial.given, watch, ending, reads)
            for name in sys.modules.keys() - modules:
                if self.is_own(sys.modules[name]):  # It may hold state.
                    del sys.modules[name]
                else:
                    modules.add(name)
            sys.meta_path[:], sys.path[:] = finders, path
            vars(builtins).update(names)
            sys.setrecursionlimit(depth)
        leave(0)

    def is_own(self, module: object) -> bool:
        path = getattr(module, "__file__", None) or ""
        return path.startswith(self.home) and not path.startswith(os.path.join(self.home, "."))

    def give(self, given: Input) -> list[int]:
        """Real files stand behind descriptors 0 and 1, so every way of using those works."""
        sys.argv = [self.script, *self.args, *given.args]
        for name, content in given.files:
            write(name, content)
        for number, file, content in ((0, self.stdin, given.stdin), (1, self.stdout, b"")):
            refill(file, content)
            os.dup2(file, number)
        reads: list[int] = []
        raw = Typed(given.stdin, reads) if given.typed else io.FileIO(0, closefd=False)
        stdin = io.TextIOWrapper(io.BufferedReader(raw), "utf-8")
        stdout = open(1, "w", encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
        return reads

    def run_script(self) -> None:
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = self.script
        try:
            for code in compiled(self.sources.text_of(self.script), self.script):
                exec(code, vars(main))
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
        finally:
            atexit._run_exitfuncs()
            vars(main).clear()  # Files that the program left open are flushed now.

    def reply(self, given: Input, watch: Watch, ending: int, reads: list[int]) -> None:
        for stream in (sys.stdout, sys.__stdout__):
            with contextlib.suppress(Exception):
                stream.flush()  # type: ignore[union-attr]
        turns = "".join(f"{loop} {count}\n" for loop, count in watch.turns.items()).encode()
        output = turns if ending == LOOP else contents(self.stdout, MOST_OUTPUT)
        taken, notes = watch.taken, "".join(watch.notes).encode(errors="replace")
        parts = [b"%d %d " % (ending, taken), sized(output), sized(notes)]
        parts += [b"%d " % each for each in (len(reads), *reads)]
        os.chdir(self.home)
        for content in map(read, given.collect):
            parts.append(b"0 " if content is None else b"1 " + sized(content[:MOST_OUTPUT]))
        for name in (*dict(given.files), *given.collect):
            with contextlib.suppress(OSError):
                os.remove(name)
        self.replies.write(b"".join(parts))

    def edit_calls(self) -> None:
        """The harness for calls would load the main file as the build compiled it."""
        harness: Any = __import__("kata_calls")
        guarded = functools.lru_cache(64)(harness.top_level.compiled)
        harness.compiled_main = lambda _, path: guarded(self.sources.text_of(path), path)


@functools.lru_cache(64)
def compiled(text: str, path: str) -> list[CodeType]:
    """A long script is compiled in parts, of which a mutant has changed only one."""
    if len(text) > LONG_SCRIPT and "__future__" not in text:
        with contextlib.suppress(SyntaxError):  # A string or a decorator may have been cut.
            parts, line = [], 0
            for part in re.split(r"(?<=\n)(?=def |class |(?<=\n\n)\w+ *=)", text):
                parts.append(compiled_part(part, line, path))
                line += part.count("\n")
            return parts
    return [compiled_part(text, 0, path)]


@functools.lru_cache(1024)
def compiled_part(text: str, lines_before: int, path: str) -> CodeType:
    return compile("\n" * lines_before + text, path, "exec", dont_inherit=True)


def set_timer(seconds: float, handler: Callable[[int, FrameType | None], None]) -> None:
    """It repeats, as a bare `except` may catch the first Stop."""
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGPROF, handler)
        signal.setitimer(signal.ITIMER_PROF, seconds, 0.002)


def sized(content: bytes) -> bytes:
    return b"%d %b" % (len(content), content)


def read(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return None


def write(path: str, content: bytes) -> None:
    if not os.path.isdir(folder := os.path.dirname(path) or "."):
        os.makedirs(folder)
    with open(path, "wb", buffering=0) as file:
        file.write(content)


def scratch_file(name: str) -> int:
    return os.open(f".kata-{name}", os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0))


def refill(file: int, content: bytes) -> None:
    os.ftruncate(file, 0)
    os.lseek(file, 0, os.SEEK_SET)
    if content:
        os.write(file, content)
        os.lseek(file, 0, os.SEEK_SET)


def contents(file: int, most: int) -> bytes:
    size = os.lseek(file, 0, os.SEEK_END)
    os.lseek(file, 0, os.SEEK_SET)
    return os.read(file, min(size, most))


def limit_memory() -> None:
    """A mutant that asks for too much then fails by itself, and the host goes on."""
    with contextlib.suppress(ImportError, OSError, ValueError):
        resource = __import__("resource")
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def main() -> None:
    __import__("kata_formula")  # It adds the built-ins that probes call.
    batch, host = Batch(os.environ["KATA_BATCH"]), Host(sys.argv[1], sys.argv[2:])
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    atexit._clear()
    os._exit = sys.exit  # type: ignore[assignment]  # A program ends only itself.
    limit_memory()
    suites: Any = batch.mode != PLAIN and __import__("kata_mutant_suites")
    script = os.path.basename(host.script)
    sys.path[0] = os.path.dirname(os.path.abspath(host.script))
    if script == ".calls.py":
        host.edit_calls()
    if suites:
        suites.drop_checks()
    if batch.mode == SUITE and script == "kata_pytest.py":
        suites.collect_once(functools.partial(host.run_all, batch.trials))
        host.give(batch.trials[0].given)
        host.run_script()
    host.run_all(batch.trials, host.run_script)


if __name__ == "__main__":
    main()
