"""The host of a Python program's mutants. See explain/source/mutants/batch.py.

Its arguments are the script and the script's own. Each mutant's edits are made in the working
folder's files. A step is a line of the student's. `kata_words` and `kata_note` become built-ins.
"""

import atexit
import builtins
import contextlib
import functools
import gc
import io
import json
import marshal
import os
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple, NoReturn

CRASH, LOOP, SUITE = 256, 257, 1
LINES_A_FILE = 100_000
MOST_OUTPUT = MOST_NOTES = 1 << 18
MOST_MEMORY = 384 << 20
SECONDS_A_STEP = 1e-5  # Far more than most take. It stops a single line that never ends.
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

    def text_of(self, path: str) -> str | bytes:
        return self.texts.get(os.path.abspath(path)) or read(path) or b""


class Stop(BaseException):
    """Ends a trial that has taken too long."""


class Watch:
    """Counts one trial's steps, and keeps its notes."""

    def __init__(self, trial: Trial, files: dict[str, int], stop: Callable[[], None]) -> None:
        self.most, self.files, self.stop = trial.steps, files, stop
        self.taken, self.noted, self.has_stopped = 0, 0, False
        self.turns: Counter[int] = Counter()
        self.notes: list[str] = []
        vars(builtins).update(kata_words=trial.words, kata_note=self.note)

    def __enter__(self) -> None:
        if hasattr(signal, "setitimer"):  # It repeats, as a bare `except` may catch the first.
            signal.signal(signal.SIGPROF, self.on_timer)
            signal.setitimer(signal.ITIMER_PROF, self.most * SECONDS_A_STEP, 0.002)
        threading.settrace(self.on_call)
        sys.settrace(self.on_call)

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)
        if hasattr(signal, "setitimer"):
            signal.setitimer(signal.ITIMER_PROF, 0)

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
                    self.stop()
        return self.on_line

    def on_timer(self, _: int, frame: FrameType | None) -> None:
        while frame and frame.f_code.co_filename not in self.files:
            frame = frame.f_back
        if frame:
            self.has_stopped = True
            self.stop()

    def report(self, ending: int) -> tuple[int, int, bytes, bytes]:
        """The ending, the steps, the loops' turns and the notes."""
        turns = "".join(f"{loop} {count}\n" for loop, count in self.turns.items()).encode()
        notes = "".join(self.notes).encode(errors="replace")
        return LOOP if self.has_stopped else ending, self.taken, turns, notes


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
        self.script, self.args, self.sources = script, args, Sources()
        self.replies = open(os.environ["KATA_REPLIES"], "wb", buffering=0)  # noqa: SIM115
        self.stdin, self.stdout, self.report = map(scratch_file, ("in", "out", "report"))
        self.home, self.meta_path = os.getcwd(), list(sys.meta_path)
        self.path = [os.path.dirname(os.path.abspath(script)), *sys.path[1:]]
        self.builtins, self.modules = dict(vars(builtins)), set(sys.modules)
        self.recursion_limit = sys.getrecursionlimit()

    def run_each(self, trials: list[Trial]) -> None:
        """All in this process, which is far quicker than a fork for each."""

        def stop() -> None:
            raise Stop

        os._exit = sys.exit  # type: ignore[assignment]
        for trial in trials:
            self.sources.edit(trial.edits)
            watch, reads = Watch(trial, self.sources.indexes, stop), self.give(trial.given)
            ending = self.run_script(trial.given, watch)
            self.reply(trial.given, watch.report(ending), reads)
            self.restore()

    def fork_each(self, trials: list[Trial]) -> None:
        """A framework is slow to start, so it is forked as it first opens a student's file."""
        waiting = list(trials)

        def on_event(event: str, arguments: tuple[Any, ...]) -> None:
            if waiting and event == "open" and arguments[0] in self.sources.indexes:
                waiting.clear()
                self.serve(trials)

        self.give(trials[0].given)
        sys.addaudithook(on_event)
        self.run_script(trials[0].given, contextlib.nullcontext())

    def serve(self, trials: list[Trial]) -> None:
        """It returns only in a child, which goes on as that trial."""
        start = os.fstat(self.stdout).st_size
        gc.freeze()
        for trial in trials:
            self.sources.edit(trial.edits)
            refill(self.report, b"")
            os.ftruncate(self.stdout, start)
            os.lseek(self.stdout, start, os.SEEK_SET)
            if not hasattr(os, "fork") or os.fork() == 0:
                self.become(trial)
                return
            os.wait()
            report = contents(self.report, 4 * MOST_NOTES)
            self.reply(trial.given, marshal.loads(report) if report else (CRASH, 0, b"", b""), [])
        leave(0)

    def become(self, trial: Trial) -> None:
        def end(status: int = 0) -> NoReturn:
            if hasattr(os, "fork"):
                os.write(self.report, marshal.dumps(watch.report(status)))
            else:
                self.reply(trial.given, watch.report(status), [])
            leave(0)

        os._exit = end
        watch = Watch(trial, self.sources.indexes, end)
        watch.__enter__()

    def give(self, given: Input) -> list[int]:
        """Real files stand behind descriptors 0 and 1, so every way of using those works."""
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

    def run_script(self, given: Input, watch: contextlib.AbstractContextManager[None]) -> int:
        sys.argv, sys.path[:] = [self.script, *self.args, *given.args], self.path
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__, ending = self.script, 0
        try:
            code = compiled(self.sources.text_of(self.script), self.script)
            with watch:
                exec(code, vars(main))
                for thread in threading.enumerate():
                    if not thread.daemon and thread is not threading.current_thread():
                        thread.join()
        except SystemExit as stop:
            ending = stop.code % 256 if isinstance(stop.code, int) else int(stop.code is not None)
        except BaseException:
            ending = CRASH
        atexit._run_exitfuncs()
        vars(main).clear()  # Files that the program left open are flushed now.
        for stream in (sys.stdout, sys.__stdout__):
            with contextlib.suppress(Exception):
                stream.flush()  # type: ignore[union-attr]
        return ending

    def reply(self, given: Input, report: tuple[int, int, bytes, bytes], reads: list[int]) -> None:
        ending, taken, turns, notes = report
        output = turns if ending == LOOP else contents(self.stdout, MOST_OUTPUT)
        parts = [b"%d %d " % (ending, taken), sized(output), sized(notes)]
        parts += [b"%d " % each for each in (len(reads), *reads)]
        os.chdir(self.home)
        for content in map(read, given.collect):
            parts.append(b"0 " if content is None else b"1 " + sized(content[:MOST_OUTPUT]))
        for name in (*dict(given.files), *given.collect):
            with contextlib.suppress(OSError):
                os.remove(name)
        self.replies.write(b"".join(parts))

    def restore(self) -> None:
        """Undoes what a program commonly changes. Its own modules may hold state."""
        for name in sys.modules.keys() - self.modules:
            path = getattr(sys.modules[name], "__file__", None) or ""
            if path.startswith(self.home) and not path.startswith(os.path.join(self.home, ".")):
                del sys.modules[name]
            else:
                self.modules.add(name)
        sys.meta_path[:] = self.meta_path
        vars(builtins).update(self.builtins)
        sys.setrecursionlimit(self.recursion_limit)

    def edit_calls(self) -> None:
        """The harness for calls would load the main file as the build compiled it."""
        harness: Any = __import__("kata_calls")
        guarded = functools.lru_cache(64)(harness.top_level.compiled)
        harness.compiled_main = lambda _, path: guarded(self.sources.text_of(path), path)


@functools.lru_cache(256)
def compiled(text: str | bytes, path: str) -> CodeType:
    return compile(text, path, "exec", dont_inherit=True)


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
    batch, host = Batch(os.environ["KATA_BATCH"]), Host(sys.argv[1], sys.argv[2:])
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    atexit._clear()
    limit_memory()
    if os.path.basename(host.script) == ".calls.py":
        host.edit_calls()
    gc.freeze()
    if batch.mode == SUITE:
        host.fork_each(batch.trials)
    else:
        host.run_each(batch.trials)
    leave(0)


if __name__ == "__main__":
    main()
