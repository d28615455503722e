"""The kata's own Python: model.py and the checker. Their failures are the kata's faults."""

import functools
import sys
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

from grader.errors import Fault, KataError
from grader.load.cases import Input
from grader.load.yamlfile import read_text

MAX_CANDIDATES = 1000


class Script:
    """A trusted Python file, loaded on first use and never imported, so it leaves no cache."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @functools.cached_property
    def _names(self) -> dict[str, Any]:
        if not self.path.is_file():
            return {}
        source = read_text(self.path)
        module = types.ModuleType(f"kata_{self.path.parent.name}_{self.path.stem}")
        module.__file__ = str(self.path)
        sys.modules[module.__name__] = module  # Dataclasses look their module up.
        self.guarded("loading it", lambda: exec(compile(source, self.path, "exec"), vars(module)))
        return vars(module)

    def has(self, name: str) -> bool:
        return name in self._names

    def call(self, name: str, kind: Any, *arguments: object) -> Any:
        """Call a function that must return a `kind`. Any iterable stands for a `list`."""

        def attempt() -> Any:
            value = self._names[name](*arguments)
            if kind is list and not isinstance(value, str):
                return list(value)
            if not isinstance(value, kind):
                raise TypeError(f"it must not return {value!r:.40}")
            return value

        return self.guarded(f"`{name}`", attempt)

    def guarded(self, what: str, action: Callable[[], Any]) -> Any:
        try:
            return action()
        except (Exception, SystemExit) as error:
            import traceback

            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
            line = lines[-1] if lines else getattr(error, "lineno", None)
            message = f"{what} failed with {type(error).__name__}: {error}"
            raise KataError(Fault(self.path, line or 1, message)) from error


class Model(Script):
    """model.py, with the plainest behaviour in place of each function that it leaves out."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "model.py")

    def complaint(self, given: Input) -> str:
        """Why the input is not valid, or nothing."""

        def attempt() -> str:
            try:
                verdict = self._names["validate"](_text(given))
            except (ValueError, AssertionError, IndexError) as error:
                return str(error) or "model.py's `validate` refuses it"
            return "model.py's `validate` refuses it" if verdict is False else ""

        return str(self.guarded("`validate`", attempt)) if self.has("validate") else ""

    def split(self, given: Input) -> list[Input]:
        return self._inputs("split", _text(given)) or [given]

    def join(self, parts: list[Input]) -> Input | None:
        """One valid input that holds all these parts, if there is one."""
        if len(parts) == 1:
            return parts[0]
        if not parts or not self.has("join"):
            return None
        whole = Input.of(self.call("join", str, [part.text() for part in parts]))
        return None if self.complaint(whole) else whole

    def join_most(self, parts: list[Input]) -> tuple[Input, int]:
        """One valid input that holds as many of the first parts as fit, and their number."""
        size = len(parts)
        while (whole := self.join(parts[:size])) is None:
            size -= 1
        return whole, size

    def shrink(self, part: Input) -> list[Input]:
        """Valid and simpler inputs, the boldest change first."""
        offered = list(dict.fromkeys(self._inputs("shrink", part.text())))[:MAX_CANDIDATES]
        return [each for each in offered if each != part and not self.complaint(each)]

    def probes(self) -> list[Input]:
        import random

        return self._inputs("probes", random.Random(0))

    def generate(self, seed: int) -> list[dict[str, Any]]:
        import random

        cases: list[dict[str, Any]] = self.call("generate", list, random.Random(seed))
        if not all(isinstance(case, dict) and isinstance(case.get("input"), str) for case in cases):
            raise KataError(Fault(self.path, 1, "`generate` must yield dicts with an `input`."))
        return cases

    def picture(self, part: Input) -> tuple[str, str]:
        """The drawing and the sentence that explain the right answer."""
        draw = self.call("draw", str, part.text()) if self.has("draw") else ""
        explain = self.call("explain", str, part.text()) if self.has("explain") else ""
        return draw.rstrip(), explain.strip()

    def _inputs(self, name: str, argument: object) -> list[Input]:
        texts = self.call(name, list, argument) if self.has(name) else []
        if not all(isinstance(text, str) for text in texts):
            raise KataError(Fault(self.path, 1, f"`{name}` must give inputs as strings."))
        return list(map(Input.of, texts))


def _text(given: Input) -> str:
    return given.text().replace("\r\n", "\n")
