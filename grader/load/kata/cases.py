"""A test case: what a run is given, and what it must give."""

import shlex
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.errors import Fault
from grader.load.kata.data import Data as Data
from grader.load.raised import Raised

SMALL_BYTES = 2000
SMALL_ANSWER_BYTES = 1 << 14


class Input(NamedTuple):
    """All that one run is given."""

    stdin: Data
    args: tuple[str, ...] = ()
    files: tuple[tuple[str, Data], ...] = ()  # Put in the working folder, by name.
    collect: tuple[str, ...] = ()  # The files to bring back from that folder after the run.
    typed: bool = False  # Whether standard input is fed a line at a time.
    pasted: int = 0  # If so, this many bytes at its start count as one line.
    call: str = ""  # Made in place of running the program, in Python's syntax.
    test: tuple[str, int] | None = None  # Or a test function, and which of its parameters.

    @classmethod
    def of(cls, text: str) -> "Input":
        return cls(Data.of(text.encode()))

    @classmethod
    def of_call(cls, text: str) -> "Input":
        return cls(Data.of(b""), call=text.strip())

    @classmethod
    def of_test(cls, function: str, place: int) -> "Input":
        return cls(Data.of(b""), test=(function, place))

    @property
    def kind(self) -> str:
        """What must be built to run it."""
        return "call" if self.call else "test" if self.test else "program"

    @property
    def key(self) -> str:
        """The same for equal inputs, wherever they are kept."""
        more: list[object] = [*self.args, *((name, data.digest) for name, data in self.files)]
        more += [self.pasted] if self.pasted else []
        if any(how := (self.collect, self.typed, self.call, self.test)):
            return cache.digest(self.stdin.digest, more, how)
        return cache.digest(self.stdin.digest, more) if more else self.stdin.digest

    @property
    def size(self) -> int:
        return self.stdin.size + len(self.call) + sum(data.size for _, data in self.files)

    def text(self) -> str:
        """As a student is shown it."""
        if self.test:
            return self.test[0]
        text = self.call or self.stdin.text()
        parts = [f"Arguments: {shlex.join(self.args)}\n"] if self.args else []
        parts += [f"The file {name}:\n{data.text().rstrip()}\n" for name, data in self.files]
        if parts and text:
            parts.append(f"{'The call' if self.call else 'Standard input'}:\n{text}")
        return "\n".join(parts) or text


class Expected(NamedTuple):
    """All that a run must give."""

    output: Data  # For a call, its value as a Python literal, or a Raised as text.
    unchecked: bool = False  # Whether any `output` will do.
    printed: Data | None = None  # What a call must print, if that counts.
    raises: tuple[tuple[str, str], ...] = ()  # The exception's class, by language.
    contains: tuple[str, ...] = ()  # Phrases that must be printed, in this order.
    matches: str = ""
    writes: tuple[tuple[str, Data], ...] = ()
    exit_status: int = 0

    @classmethod
    def of(cls, text: str) -> "Expected":
        return cls(Data.of(text.encode()))

    @property
    def key(self) -> str:
        if self == Expected(self.output):
            return self.output.digest
        return cache.digest(_without_places(self))

    def text(self) -> str:
        phrases = "\n…\n".join(filter(None, (*self.contains, self.matches)))
        return phrases or self.output.text()


class Case(NamedTuple):
    name: str  # Empty for one that the grader made up.
    input: Input
    expected: Expected | None  # None until it is taken from the solution.
    points: Fraction = Fraction(1)
    group: str = ""
    hidden: bool = False
    large: bool = False
    validator_args: tuple[str, ...] | None = None
    file: Path = Path()
    line: int = 1
    any_order: bool | None = None  # None leaves it to the kata.

    @property
    def answer(self) -> Expected:
        assert self.expected is not None, "answered() comes first"
        return self.expected

    @property
    def raised(self) -> Raised | None:
        """The exception that its call must raise, if any."""
        return Raised.read(self.expected.text()) if self.input.call and self.expected else None

    @property
    def plain(self) -> bool:
        """Whether the texts of its input and answer are all of it, so that it can be varied."""
        given, text = self.input, self.answer.output
        bare = Input.of_call(given.call) if given.call else Input(given.stdin)
        return given == bare and self.answer._replace(raises=()) == Expected(text)

    @property
    def small(self) -> bool:
        """Whether forms are run on it."""
        return not self.large and self.answer.output.size <= SMALL_ANSWER_BYTES and self.plain

    @property
    def identity(self) -> tuple[object, ...]:
        """All but where it is written. Class results hold its hash, so the order must stay."""
        flags = None if self.validator_args is None else list(self.validator_args)
        marking = self.points, self.group, self.hidden, self.large, flags
        order = () if self.any_order is None else (self.any_order,)
        return *marking, self.name, self.input.key, self.expected and self.expected.key, *order

    @property
    def data_files(self) -> list[Path]:
        data = [self.input.stdin]
        if self.expected:
            data += filter(None, (self.expected.output, self.expected.printed))
        return [each.source for each in data if isinstance(each.source, Path)]

    def fault(self, message: str) -> Fault:
        return Fault(self.file, self.line, f"case `{self.name}`: {message}")


def _without_places(value: object) -> object:
    if isinstance(value, Data):
        return value.digest
    return list(map(_without_places, value)) if isinstance(value, tuple) else value
