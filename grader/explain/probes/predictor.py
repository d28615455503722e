"""Runs many short Python programs on many small inputs, in one process.

A process for each pair would take minutes. This is itself an ordinary program that runs in the
sandbox: it reads {"sources": [...], "inputs": [...]} and prints each source's list of outputs.
Each source comes with the places of the inputs that it is to be run on, or null for all of them.
An input that starts with CALL is a call, and its output is the answer.
"""

import _thread
import atexit
import contextlib
import json
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from types import CodeType
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from grader.languages.python import calls
elif not __package__:  # In the sandbox, where it is copied beside this file.
    import kata_calls as calls

CRASH, TIMEOUT, UNTRIED = "\0crash", "\0timeout", "\0untried"
CALL = "\0call "
CPU_SECONDS = 2
MOST_TIMEOUTS = 2  # After which a source is taken to time out on every input.
MOST_OUTPUT = 1 << 16


class Stage:
    """Real files stand behind descriptors 0 and 1, so every way of reading and printing works."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        self.files = (stdin.fileno(), stdout.fileno())
        self.seconds: float = CPU_SECONDS
        self.deadline: float | None = None
        self.own_modules = [name.removesuffix(".py") for name in os.listdir(sys.path[0])]
        threading.Thread(target=self.watch, daemon=True).start()

    def watch(self) -> None:
        while True:
            time.sleep(max(0.005, self.seconds / 100))  # Each look interrupts the program.
            deadline = self.deadline
            flooded = os.fstat(self.files[1]).st_size > MOST_OUTPUT
            if deadline and (flooded or time.process_time() > deadline):
                _thread.interrupt_main()

    def outputs(self, source: str, inputs: list[str], only: list[int] | None = None) -> list[str]:
        try:
            code = compiled(source, inputs[0])
        except (SyntaxError, ValueError):
            return [CRASH] * len(inputs)
        outputs = [UNTRIED] * len(inputs)
        timeouts = 0
        # Only a source with other ways of printing can tell whether `input` flushes.
        ask = input if "write" in source or "open" in source else read_line
        for n in range(len(inputs)) if only is None else only:
            outputs[n] = self.output(code, inputs[n], ask) if timeouts < MOST_TIMEOUTS else TIMEOUT
            timeouts += outputs[n] == TIMEOUT
        return outputs

    def output(self, code: CodeType, text: str, ask: Callable[[], str] = input) -> str:
        for number, file in enumerate(self.files):
            os.ftruncate(file, 0)
            os.lseek(file, 0, os.SEEK_SET)
            os.dup2(file, number)
        os.write(0, b"" if text.startswith(CALL) else text.encode())
        os.lseek(0, 0, os.SEEK_SET)
        with (
            open(0, encoding="utf-8", closefd=False) as sys.stdin,
            contextlib.suppress(OSError),  # The program may have closed descriptor 1.
            open(1, "w", encoding="utf-8", closefd=False) as sys.stdout,
        ):
            answers: list[str] = []
            names = {"__name__": "__main__", "__file__": __file__, "input": ask}
            failure = self.perform(lambda: answers.extend(run(code, names, text)), names)
        if text.startswith(CALL):
            return failure or answers[0]
        os.lseek(self.files[1], 0, os.SEEK_SET)
        printed = os.read(self.files[1], MOST_OUTPUT)
        cut_short = TIMEOUT if len(printed) == MOST_OUTPUT else ""
        printed = printed.replace(b"\r\n", b"\n")  # Windows ends printed lines with both.
        return failure or cut_short or printed.decode(errors="backslashreplace")

    def perform(self, action: Callable[[], None], names: dict[str, object]) -> str:
        try:
            try:
                self.deadline = time.process_time() + self.seconds
                action()
                for thread in threading.enumerate():
                    if not thread.daemon and thread is not threading.current_thread():
                        thread.join()
            finally:
                self.deadline = None
                atexit._run_exitfuncs()
                names.clear()  # Files that the program left open are flushed now.
                for name in self.own_modules:  # They may hold state, or read the input.
                    sys.modules.pop(name, None)
        except KeyboardInterrupt:
            return TIMEOUT
        except SystemExit as stop:
            return CRASH if stop.code else ""
        except Exception:
            return CRASH
        return ""


def read_line(prompt: object = "", /) -> str:
    """`input`, without its system calls, which take longer than a small program does."""
    if prompt != "":
        sys.stdout.write(str(prompt))
    if line := sys.stdin.readline():
        return line.removesuffix("\n")
    raise EOFError


def compiled(source: str, text: str) -> CodeType:
    if text.startswith(CALL):
        return calls.top_level.compiled(source, "form.py")
    return compile(source, "form.py", "exec")


def run(code: CodeType, names: dict[str, object], text: str) -> list[str]:
    """A call's answer, or nothing."""
    if not text.startswith(CALL):
        exec(code, names)
        return []
    reply = calls.perform(calls.load(code), text.removeprefix(CALL))
    if reply.problem or (reply.classes and "early" in reply.flags):
        return [CRASH]
    return [f"raises {reply.classes[0]}" if reply.classes else reply.value]  # As load/raised.py.


def main() -> None:
    request = json.load(sys.stdin)
    leave, os._exit = os._exit, sys.exit  # type: ignore[assignment]  # A program ends only itself.
    with (
        open(os.dup(1), "w") as reply,
        open(os.devnull, "w") as sys.stderr,
        tempfile.TemporaryFile() as stdin,
        tempfile.TemporaryFile() as stdout,
    ):
        stage = Stage(stdin, stdout)
        rows = [stage.outputs(text, request["inputs"], only) for text, only in request["sources"]]
        reply.write(json.dumps(rows))
    leave(0)


if __name__ == "__main__":
    main()
