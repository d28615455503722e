"""The table of the kinds of assignment, and katas read with it."""

import pkgutil
from collections.abc import Sequence
from pathlib import Path

from grader.errors import Fault, KataError
from grader.judge.kind import Kind
from grader.load.kata import parts, reading
from grader.load.kata.kata import Kata
from grader.load.kata.lookup import find_kata
from grader.load.yaml.shapes import Entry
from grader.result import Result

# Whole programs come first. Of two with one name, a kata has the later one if that applies to it.
TABLE = (
    "program:WholeProgram",
    "dialogue:Dialogue",
    "dialogue:EchoedProgram",
    "calls:Calls",
    "code:Code",
    "student_tests:StudentTests",
    "suites:Tests",
)
KINDS: list[type[Kind]] = [pkgutil.resolve_name(f"{__name__}.{entry}") for entry in TABLE]


def kind_named(name: str) -> type[Kind]:
    """By a counterexample's `kind`. One that no kind has is shown as a program's is."""
    return next((kind for kind in KINDS if kind.inputs.name == name), KINDS[0])


def in_own_words(result: Result) -> Result:
    """With its example spelt as a student of its language would."""
    example = result.counterexample
    return kind_named(example.kind).result_in_own_words(result) if example else result


def load_kata(name: str | Path, extra_cases: Sequence[Path] = ()) -> Kata:
    """A case in one of the `extra_cases` files is hidden unless it says otherwise."""
    faults: list[Fault] = []
    kata = read_kata(find_kata(name), extra_cases, faults)
    if faults:
        raise KataError(*faults)
    return kata


def read_kata(folder: Path, extra_cases: Sequence[Path], faults: list[Fault]) -> Kata:
    """As much of the kata as is right. What is wrong is added to `faults`."""
    return parts.read_kata(folder, extra_cases, KINDS, faults)


def outline_kata(folder: Path) -> Kata:
    """Enough to tell what must be installed before it can be loaded. Its faults are not told."""
    return reading.read_kata(folder, (), KINDS, [], whole=False)


def read_settings(folder: Path, faults: list[Fault]) -> Entry:
    return reading.read_settings(folder, KINDS, faults)


def listed_packages(folder: Path) -> list[str]:
    """From the settings alone: a kata whose tests import a package cannot load without it."""
    included = (folder / name for name in read_settings(folder, []).get("includes", ()))
    every = (read_settings(each, []) for each in (folder, *included))
    return list(dict.fromkeys(name for settings in every for name in settings.get("packages", ())))
