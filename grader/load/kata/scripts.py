"""The kata's own Python: model.py and the checker. Their failures are the kata's faults."""

import contextlib
import re
import subprocess
import sys
import threading
import weakref
from pathlib import Path
from typing import Any

from grader.errors import Fault, KataError, MachineError
from grader.load.kata.cases import Data, Input
from grader.load.kata.kata import Kata
from grader.load.kata.translation import locale_for
from grader.load.yaml.tree import read_text
from grader.messages import _
from grader.text import decode

MAX_CANDIDATES = 1000  # Of `shrink`, which may never end.
MAX_ITEMS = 100_000
MOST_SECONDS = 30.0  # For one call.
_endless: dict[tuple[str, str], Fault] = {}  # By source and function, so that a class waits once.


class ScriptError(KataError):
    """An exception in the script."""

    kinds: list[str]  # The names of its class, and of those above it.
    text: str


class Script:
    """A trusted but perhaps faulty Python file. Its process starts when it is first needed."""

    def __init__(self, path: Path, folder: Path) -> None:
        """It speaks the language of the moment, with the translations of the kata in `folder`."""
        self.path, self._locale = path, tuple(locale_for(folder))
        self._source = read_text(path) if path.is_file() else ""
        self._names: list[str] | None = None if self._source else []
        self._host: subprocess.Popen[bytes] | None = None
        self._lock = threading.RLock()

    def has(self, name: str) -> bool:
        with self._lock:
            if self._names is None:
                self._start()
            return name in (self._names or ())

    def call(self, name: str, kind: Any, *arguments: object, most: int = MAX_ITEMS) -> Any:
        """Call a function that must return a `kind`. Any iterable stands for a `list`."""
        with self._lock:
            if not self._host:
                self._start()
            value = self._ask(name, arguments, most if kind is list else 0)
        if not isinstance(value, kind):
            raise KataError(Fault(self.path, 1, f"`{name}` must not return {value!r:.40}."))
        return value

    def _start(self) -> None:
        command = [
            sys.executable,
            "-I",
            "-X",
            "utf8",
            str(Path(__file__).with_name("script_host.py")),
        ]
        pipe = subprocess.PIPE
        host = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)
        self._host, self._stop = host, weakref.finalize(self, _end, host)
        self._send((sys.path, str(self.path), self._source, MOST_SECONDS))
        try:
            self._names = self._ask("", (), 0)
        except KataError:
            self._host = None
            self._stop()
            raise

    def _send(self, message: object) -> None:
        import pickle

        assert self._host and self._host.stdin
        with contextlib.suppress(OSError):  # `_ask` says why it has ended.
            pickle.dump(message, self._host.stdin)
            self._host.stdin.flush()

    def _ask(self, name: str, arguments: tuple[object, ...], most: int) -> Any:
        import pickle

        assert self._host and self._host.stdout and self._host.stderr
        what = f"`{name}`" if name else "loading it"
        if fault := _endless.get((self._source, name)):
            raise KataError(fault)
        self._send((self._locale, name, arguments, most))
        try:
            value, failure = pickle.load(self._host.stdout)
        except (ImportError, AttributeError) as error:
            raise KataError(Fault(self.path, 1, f"{what} must return plain data.")) from error
        except (EOFError, pickle.UnpicklingError) as error:
            alarm, self._host = decode(self._host.stderr.read()), None
            self._stop()
            if "Timeout" not in alarm:
                raise MachineError(f"{self.path.name} was stopped during {what}.") from error
            lines = re.findall(rf'{re.escape(self.path.name)}", line (\d+)', alarm)
            message = f"{what} did not end within {MOST_SECONDS:g} seconds."
            fault = _endless[self._source, name] = Fault(self.path, int([*lines, 1][0]), message)
            raise KataError(fault) from error
        if failure:
            kinds, text, line = failure
            raised = ScriptError(Fault(self.path, line, f"{what} failed with {kinds[0]}: {text}"))
            raised.kinds, raised.text = kinds, text
            raise raised
        return value


def _end(host: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError), host:
        host.kill()


class Model(Script):
    """model.py, with the plainest behaviour in place of each function that it leaves out."""

    def __init__(self, kata: Kata) -> None:
        super().__init__(kata.folder / "model.py", kata.folder)
        self._starts = [kind.key or "input" for kind in kata.known_kinds.values()]
        self.like = Input.of("")  # Its texts are inputs of this kind: calls, or what is typed.

    def complaint(self, given: Input) -> str:
        """Why the input is not valid, or nothing."""
        refusal = _("model.py's `validate` refuses it")
        if not self.has("validate"):
            return ""
        try:
            return "" if self.call("validate", bool, _text(given)) else refusal
        except ScriptError as error:
            if {"ValueError", "AssertionError", "IndexError"}.isdisjoint(error.kinds):
                raise
            return error.text or refusal

    def split(self, given: Input) -> list[Input]:
        return self._inputs("split", _text(given)) or [given]

    def join(self, parts: list[Input]) -> Input | None:
        """One valid input that holds all these parts, if there is one."""
        if len(parts) == 1:
            return parts[0]
        if not parts or not self.has("join"):
            return None
        whole = with_text(self.like, self.call("join", str, [part.text() for part in parts]))
        return None if self.complaint(whole) else whole

    def join_most(self, parts: list[Input]) -> tuple[Input, int]:
        """One valid input that holds as many of the first parts as fit, and their number."""
        size = len(parts)
        while (whole := self.join(parts[:size])) is None:
            size -= 1
        return whole, size

    def shrink(self, part: Input) -> list[Input]:
        """Valid and simpler inputs, the boldest change first."""
        offered = dict.fromkeys(self._inputs("shrink", part.text(), MAX_CANDIDATES))
        return [each for each in offered if each != part and not self.complaint(each)]

    def probes(self) -> list[Input]:
        import random

        return self._inputs("probes", random.Random(0))

    def generate(self, seed: int) -> list[dict[str, Any]]:
        import random

        cases: list[dict[str, Any]] = self.call("generate", list, random.Random(seed))
        if not all(
            isinstance(case, dict) and any(isinstance(case.get(key), str) for key in self._starts)
            for case in cases
        ):
            raise KataError(
                Fault(self.path, 1, "`generate` must yield dicts with an `input` or a `call`.")
            )
        return cases

    def picture(self, part: Input) -> tuple[str, str]:
        """The drawing and the sentence that explain the right answer."""
        draw = self.call("draw", str, part.text()) if self.has("draw") else ""
        explain = self.call("explain", str, part.text()) if self.has("explain") else ""
        return draw.rstrip(), explain.strip()

    def _inputs(self, name: str, argument: object, most: int = MAX_ITEMS) -> list[Input]:
        texts = self.call(name, list, argument, most=most) if self.has(name) else []
        if not all(isinstance(text, str) for text in texts):
            raise KataError(Fault(self.path, 1, f"`{name}` must give inputs as strings."))
        return [with_text(self.like, text) for text in texts]


def with_text(like: Input, text: str) -> Input:
    """An input of the same kind: another call, or other standard input."""
    return (
        like._replace(code=text.strip())
        if like.code
        else like._replace(stdin=Data.of(text.encode()))
    )


def _text(given: Input) -> str:
    return given.text().replace("\r\n", "\n")
