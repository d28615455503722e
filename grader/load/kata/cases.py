"""A test case: what a run is given, and what it must give."""

import shlex
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.errors import Fault
from grader.load.kata.data import Data as Data
from grader.load.raised import Raised
from grader.messages import _

HASHED_WITHOUT_NAME = ("", "call", "test")  # As in the class results that releases have stored.
SMALL_BYTES = 2000
SMALL_BINARY_BYTES = 1 << 20
SMALL_ANSWER_BYTES = 1 << 14


class InputKind(NamedTuple):
    """All that an input says of its kind of assignment. The default is a whole program's."""

    name: str = ""
    returns_value: bool = False  # Whether its code is Python, and its answer a literal or a Raised.


class Input(NamedTuple):
    """All that one run is given."""

    stdin: Data
    args: tuple[str, ...] = ()
    files: tuple[tuple[str, Data], ...] = ()  # Put in the working folder, by name.
    collect: tuple[str, ...] = ()  # The files to bring back from that folder after the run.
    typed: bool = False  # Whether standard input is fed a line at a time.
    pasted: int = 0  # If so, this many bytes at its start count as one line.
    kind: InputKind = InputKind()
    code: str = ""  # Run in place of the program, such as a call.
    address: tuple[str, int] | None = None  # Or a function of the kata's, and which parameters.

    @classmethod
    def of(cls, text: str) -> "Input":
        return cls(Data.of(text.encode()))

    @property
    def runs_program(self) -> bool:
        """Whether the submission is entered at its own start."""
        return not (self.code or self.address)

    @property
    def is_test_code(self) -> bool:
        """Whether its code is in the student's language, and prints its own results."""
        return bool(self.code) and not self.kind.returns_value

    @property
    def key(self) -> str:
        """The same for equal inputs, wherever they are kept."""
        more: list[object] = [*self.args, *((name, data.digest) for name, data in self.files)]
        more += [self.pasted] if self.pasted else []
        more += [] if self.kind.name in HASHED_WITHOUT_NAME else [self.kind.name]
        if any(how := (self.collect, self.typed, self.code, self.address)):
            return cache.digest(self.stdin.digest, more, how)
        return cache.digest(self.stdin.digest, more) if more else self.stdin.digest

    @property
    def size(self) -> int:
        files = sum(data.size for _name, data in self.files)
        return self.stdin.size + len(self.code) + len(" ".join(self.args)) + files

    @property
    def is_large(self) -> bool:
        """A small picture has many bytes, and is shown in a few lines."""
        binary = sum(data.size for _name, data in self.files if data.is_binary)
        size = self.size - len(" ".join(self.args))  # Stored marks rest on which cases are large.
        return size - binary > SMALL_BYTES or binary > SMALL_BINARY_BYTES

    def text(self) -> str:
        """As a student is shown it."""
        if self.address:
            return self.address[0]
        text = self.code or self.stdin.text()
        parts = [_("Arguments: {words}", words=shlex.join(self.args)) + "\n"] if self.args else []
        for name, data in self.files:
            parts.append(_("The file {name}:", name=name) + f"\n{data.text().rstrip()}\n")
        if self.is_test_code and self.stdin.size:
            parts.append(_("Standard input:") + f"\n{self.stdin.text().rstrip()}\n")
        if parts and text:
            label = _("The call:") if self.code else _("Standard input:")
            label = _("The test code:") if self.is_test_code else label
            parts.append(f"{label}\n{text}")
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
        assert self.expected is not None, "with_answers() comes first"
        return self.expected

    @property
    def raised(self) -> Raised | None:
        """The exception that its call must raise, if any."""
        return (
            Raised.read(self.expected.text())
            if self.input.kind.returns_value and self.expected
            else None
        )

    @property
    def plain(self) -> bool:
        """Whether the texts of its input and answer are all of it, so that it can be varied."""
        given, text = self.input, self.answer.output
        bare = Input(given.stdin)
        if given.kind.returns_value:
            bare = Input(Data.of(b""), kind=given.kind, code=given.code)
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
        data = [self.input.stdin, *dict(self.input.files).values()]
        if self.expected:
            data += dict(self.expected.writes).values()
            data += filter(None, (self.expected.output, self.expected.printed))
        return [each.source for each in data if isinstance(each.source, Path)]

    def fault(self, message: str) -> Fault:
        return Fault(
            self.file, self.line, _("case `{name}`: {message}", name=self.name, message=message)
        )


def _without_places(value: object) -> object:
    if isinstance(value, Data):
        return (value.digest, "exact") if value.is_exact else value.digest
    return list(map(_without_places, value)) if isinstance(value, tuple) else value
