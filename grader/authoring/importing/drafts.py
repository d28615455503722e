"""Writing an imported kata's files, and trying a program on it."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from grader.authoring.importing.source import CannotImport
from grader.authoring.writing import to_yaml
from grader.errors import KataError, MachineError
from grader.judge.judge import open_judge
from grader.judge.score import score
from grader.kinds import load_kata
from grader.load.kata.kata import Kata
from grader.run.compiler import CompileError


class Imported(NamedTuple):
    kata: Kata
    is_faulty: bool = False  # Whether its solution was seen to fail.
    subfolder: str = ""  # Where one source gives several katas.


class Attempt(NamedTuple):
    score: float | None  # None if it could not be run.
    problem: str = ""

    @property
    def is_right(self) -> bool:
        return not self.problem


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def write_text(path: Path, text: str) -> None:
    path.write_bytes(text.encode(errors="replace"))


def write_cases(cases: Sequence[dict[str, Any]], folder: Path) -> None:
    """Text that a cases file would refuse or change goes in a file of its own."""
    entries = [dict(case) for case in cases]
    for number, entry in enumerate(entries, 1):
        for key, ending in (("input", "in"), ("output", "ans")):
            if "\xa0" in entry.get(key, ""):
                entry[f"{key}_file"] = name = f"data/{number}.{ending}"
                write_files({name: entry.pop(key).encode()}, folder)
    write_text(folder / "cases.yaml", to_yaml({"cases": entries}))


def copy_helper(name: str, folder: Path) -> None:
    write_files({name: (Path(__file__).with_name("copied") / name).read_bytes()}, folder)


def slug(title: str) -> str:
    """A name for a kata's folder."""
    encoding = sys.getfilesystemencoding()
    title = title.encode(encoding, "ignore").decode(encoding)
    return "-".join(re.findall(r"[^\W_]+", title.lower()))[:60].strip("-") or "kata"


def unique(names: Iterable[str], suffix: str = " ({})") -> list[str]:
    """With a number after each that has come before."""
    found: dict[str, None] = {}
    counts: Counter[str] = Counter()
    for first in names:
        name = first
        while name in found:
            counts[first] += 1
            name = first + suffix.format(counts[first] + 1)
        found[name] = None
    return list(found)


def saved(settings: dict[str, Any], folder: Path) -> Kata:
    whole = {k: int(v) for k, v in settings.items() if isinstance(v, float) and v.is_integer()}
    write_text(folder / "kata.yaml", to_yaml(settings | whole))
    try:
        return load_kata(folder)
    except KataError as error:
        raise CannotImport(f"in a kata, {error.faults[0].message.rstrip('.')}") from error


def try_on(kata: Kata, program: Path, sandbox: str) -> Attempt:
    """One build, and one run of every case."""
    with open_judge(kata, sandbox) as judge:
        if judge.sandbox.mode == "none":
            return Attempt(None, "no sandbox is in force")
        try:
            source = judge.load(program, kata.solution_language or kata.allowed[0])
            with judge.start(source) as built:
                outcomes = judge.outcomes(built, kata.cases)
        except CompileError as error:
            return Attempt(0, f"it does not compile:\n{_first_lines(str(error))}")
        except (KataError, MachineError) as error:
            return Attempt(None, reason_of(error))
        failed = [f"{each.verdict} on `{each.case.name}`" for each in outcomes if each.failed]
        problem = f"it fails {len(failed)} of the cases, first with {failed[0]}" if failed else ""
        return Attempt(score(kata, source, judge.sandbox.mode, outcomes).score, problem)


def verify(kata: Kata, sandbox: str, notes: list[str]) -> Imported:
    if not kata.solution or (attempt := try_on(kata, kata.solution, sandbox)).is_right:
        return Imported(kata)
    if attempt.score is None:
        notes.append(f"Its solution could not be tried: {attempt.problem}.")
    else:
        notes.append(f"Its solution does not earn full marks here, as {attempt.problem}.")
    return Imported(kata, is_faulty=attempt.score is not None)


def reason_of(error: KataError | MachineError) -> str:
    return _first_lines(error.faults[0].message if isinstance(error, KataError) else str(error))


def _first_lines(text: str) -> str:
    return "\n".join(text.splitlines()[:6]).rstrip(".")
