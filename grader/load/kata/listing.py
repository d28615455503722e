"""The one list of a kata's files, from which its hash, handouts, bundles and clusters draw."""

import hashlib
import itertools
import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.load.kata.cases import Case, as_text
from grader.load.languages.table import Languages

STORED_HINTS = "hints.json.gz"
STUBS = "signatures.pyi"


class Listing(NamedTuple):
    every: list[Path]
    marking: list[Path]  # The programs that decide what is valid and right, and their data.
    public: list[Path]  # What students get as it is: the statement, and what judges their output.
    tests: list[Path]  # The kata's `tests` file, and the files that it needs.


def list_files(
    folder: Path,
    cases: Sequence[Case],
    solution: Path | None,
    judge: Path | None,
    languages: Languages,
    tests: Sequence[Path] = (),
) -> Listing:
    """`judge` is the checker or the validator."""
    own, endings = set(_walk(folder, languages)), languages.endings
    of_cases = {path for case in cases for path in (case.file, *case.data_files)} - set(tests)
    programs = _under(solution) | _under(judge) | set(tests)
    homes = {folder, *(path.parent for path in (solution, judge) if path)}
    beside = {path for home in homes for path in home.iterdir() if path.suffix in endings}
    code = programs | set(filter(Path.is_file, beside))

    hidden = {path for case in cases if case.hidden for path in case.data_files}
    yaml = {path for path in own if path.match("cases*.y*ml") or path.stem in ("kata", "traps")}
    statement = {path for path in _statement(folder) if path in own and path.suffix not in endings}
    statement = {path for path in statement if path.resolve().is_relative_to(folder)}
    statement -= hidden | yaml | {case.file for case in cases}
    rest = own - code - of_cases - statement - yaml - {folder / STORED_HINTS}
    # Only code that runs in the grader can open them, and nothing tells which ones it does.
    reads_files = judge or (folder / "model.py").exists()
    data = {path for path in rest if reads_files and not path.is_relative_to(folder / "wrong")}

    text = as_text(judge.read_bytes()) if judge and judge.is_file() else ""
    helpers = code - _under(solution) - {folder / "model.py", folder / "brute_force.py"}
    offered = (data | helpers | statement) & own if text else set()
    named = {path for path in offered if _is_named(path.relative_to(folder), text)}
    return Listing(
        every=sorted(own | of_cases | code),
        marking=sorted(code | data | named),
        public=sorted(statement | _under(judge) | named | set(tests)),
        tests=list(tests),
    )


def needed_by_tests(tests: Path, private: Collection[Path], languages: Languages) -> list[Path]:
    """These enter the sandbox and the handout, so none is a solution or holds cases."""
    home = tests.parent
    found = [tests, *home.glob("conftest.py")]
    others = {path for path in _walk(home, languages) if not path.match("cases*.y*ml")}
    others = {
        path for path in others - {*private, *found} if "wrong" not in path.relative_to(home).parts
    }
    for path in found:  # It grows meanwhile.
        text = as_text(path.read_bytes()) if path.suffix == tests.suffix else ""
        found += sorted(
            p for p in others - {*found} if text and _is_named(p.relative_to(home), text)
        )
    return found


def fingerprint(path: Path) -> str:
    """The same however git checked out its line ends."""
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


def _walk(folder: Path, languages: Languages) -> Iterator[Path]:
    """A kata that is kept in the working folder may have a class's work and marks inside it."""
    for parent, folders, files in os.walk(folder):
        marks = [name for name in folders if os.path.exists(f"{parent}/{name}/journal.jsonl")]
        folders[:] = itertools.filterfalse(languages.ignores, {*folders} - {*marks, "submissions"})
        paths = (Path(parent, name) for name in files if not languages.ignores(name))
        yield from filter(Path.is_file, paths)


def _under(path: Path | None) -> set[Path]:
    files = filter(Path.is_file, (path, *path.rglob("*")) if path else ())
    return {file for file in files if "__pycache__" not in file.parts}


def _statement(folder: Path) -> list[Path]:
    readme = folder / "README.md"
    text = as_text(readme.read_bytes()) if readme.is_file() else ""
    links = re.findall(r'(?:\]\(|src=")([^)"\s#]+)', text)
    return [readme, *folder.glob("LICEN[CS]E*"), *(folder / link for link in links)]


def _is_named(path: Path, code: str) -> bool:
    """Whether the code imports it, or has its name or its folder's in quotes."""
    names = "|".join(map(re.escape, (path.name, path.parts[0])))
    module = rf"\b(import|from) +{re.escape(path.stem)}\b" if path.suffix == ".py" else "(?!)"
    return bool(re.search(rf"""["'/]({names})["']|["']({names})/\W|{module}""", code))
