"""A kata's test cases, from its cases*.yaml files."""

import re
from collections.abc import Collection, Iterable
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.errors import Fault, suggestion
from grader.load import formats
from grader.load.data import Data as Data
from grader.load.data import as_text as as_text
from grader.load.shapes import Entry, read_file

GENERATED = r"hidden \d+"  # Every private file that `generate` writes counts from 1.
SMALL_BYTES = 2000
SMALL_ANSWER_BYTES = 1 << 14


class Input(NamedTuple):
    """All that one run is given."""

    stdin: Data
    args: tuple[str, ...] = ()
    files: tuple[tuple[str, Data], ...] = ()  # Put in the working folder, by name.
    collect: tuple[str, ...] = ()  # The files to bring back from that folder after the run.
    typed: bool = False  # Whether standard input is fed a line at a time.

    @classmethod
    def of(cls, text: str) -> "Input":
        return cls(Data.of(text.encode()))

    @property
    def key(self) -> str:
        """The same for equal inputs, wherever they are kept."""
        more = [*self.args, *((name, data.digest) for name, data in self.files)]
        if self.collect or self.typed:
            return cache.digest(self.stdin.digest, more, self.collect, self.typed)
        return cache.digest(self.stdin.digest, more) if more else self.stdin.digest

    @property
    def size(self) -> int:
        return self.stdin.size + sum(data.size for _, data in self.files)

    def text(self) -> str:
        return self.stdin.text()


class Expected(NamedTuple):
    """All that a run must give."""

    output: Data

    @classmethod
    def of(cls, text: str) -> "Expected":
        return cls(Data.of(text.encode()))

    @property
    def key(self) -> str:
        return self.output.digest

    def text(self) -> str:
        return self.output.text()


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

    @property
    def answer(self) -> Expected:
        assert self.expected is not None, "answered() comes first"
        return self.expected

    @property
    def small(self) -> bool:
        """Whether forms are run on it."""
        return not self.large and self.answer.output.size <= SMALL_ANSWER_BYTES

    @property
    def identity(self) -> tuple[object, ...]:
        """All but where it is written. Class results hold its hash, so the order must stay."""
        flags = None if self.validator_args is None else list(self.validator_args)
        marking = self.points, self.group, self.hidden, self.large, flags
        return *marking, self.name, self.input.key, self.expected and self.expected.key

    @property
    def data_files(self) -> list[Path]:
        data = self.input.stdin, self.expected and self.expected.output
        return [each.source for each in data if each and isinstance(each.source, Path)]

    def fault(self, message: str) -> Fault:
        return Fault(self.file, self.line, f"case `{self.name}`: {message}")


def case_files(folder: Path) -> list[Path]:
    files = [*folder.glob("cases*.yaml"), *folder.glob("cases*.yml")]
    return sorted(files, key=lambda path: (path.stem != "cases", path.name))


def read_cases(
    files: Iterable[Path], private: Collection[Path], groups: Collection[str], faults: list[Fault]
) -> list[Case]:
    """A case in one of the `private` files is hidden unless it says otherwise."""
    cases: dict[str, Case] = {}
    for number, path in enumerate(files, 1):
        earlier = set(cases)
        for entry in read_file(path, formats.CASES, faults).get("cases", []):
            entry.setdefault("hidden", path in private)
            case = _case(entry, path, groups, faults)
            if case and re.fullmatch(GENERATED, case.name) and case.name in earlier:
                case = case._replace(name=f"{case.name} of file {number}")
            if case and (first := cases.setdefault(case.name, case)) is not case:
                place = f"{first.file.name}, line {first.line}"
                faults.append(case.fault(f"that name is already used ({place}). Rename one."))
    return list(cases.values())


def _case(entry: Entry, path: Path, groups: Collection[str], faults: list[Fault]) -> Case | None:
    known = len(faults)

    def complain(key: str, message: str) -> None:
        line = entry.lines.get(key, entry.line)
        faults.append(Fault(path, line, f"case `{entry['name']}`: {message}"))

    def data(key: str) -> Data | None:
        file_key = f"{key}_file"
        if key in entry and file_key in entry:
            complain(file_key, f"it has both `{key}` and `{file_key}`. Keep one.")
        elif key in entry:
            text = entry[key]
            unended = key == "input" and text and not text.endswith("\n")
            return Data.of((text + "\n" if unended else text).encode())
        elif file_key in entry:
            try:
                return Data.of(path.parent / entry[file_key], drops_cr=key == "input")
            except OSError as error:
                advice = f"Give its path from the folder of {path.name}."
                complain(file_key, f"cannot read `{entry[file_key]}`: {error.strerror}. {advice}")
            except ValueError as error:
                complain(file_key, f"`{entry[file_key]}` {error}. Save it as UTF-8.")
        return None

    given, wanted = data("input"), data("output")
    group = entry.get("group", list(groups)[-1] if groups else "")
    if groups and group not in groups:
        complain("group", f"kata.yaml has no group `{group}`. {suggestion(group, groups)}")
    # A misspelt or malformed `input` has been reported already.
    if not {"input", "input_file"} & entry.keys() and not entry.damaged:
        complain("name", "it needs an `input` or an `input_file`.")
    if given is None or len(faults) > known or entry.damaged:
        return None
    return Case(
        name=entry["name"],
        input=Input(given),
        expected=wanted and Expected(wanted),
        points=entry.get("points", Fraction(1)),
        group=group,
        hidden=entry["hidden"],
        large=entry.get("large", given.size > SMALL_BYTES),
        validator_args=tuple(entry["validator_args"]) if "validator_args" in entry else None,
        file=path,
        line=entry.line,
    )
