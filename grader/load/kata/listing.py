"""The one list of a kata's files, from which its hash, handouts, bundles and clusters draw."""

import hashlib
import itertools
import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from grader import messages
from grader.load.kata.cases import Case
from grader.load.kata.project import SUPPLIED, supplied_paths
from grader.load.kata.translation import is_translation
from grader.load.languages.table import Languages
from grader.text import decode

STORED_HINTS = "hints.json.gz"
STUBS = "signatures.pyi"


class Listing(NamedTuple):
    every: list[Path]
    marking: list[Path]  # The programs that decide what is valid and right, and their data.
    public: list[Path]  # What students get as it is: the statement, and what judges their output.
    tests: list[Path]  # The kata's test files, and the files that they need.
    supplied: list[Path]


def list_files(
    folder: Path,
    cases: Sequence[Case],
    solution: Path | None,
    judge: Path | None,
    languages: Languages,
    tests: Sequence[Path] = (),
) -> Listing:
    """`judge` is the checker or the validator."""
    supplied = set(filter(Path.is_file, supplied_paths(folder / SUPPLIED)))
    own, endings = set(_walk(folder, languages)) - supplied, languages.endings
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
    rest = {path for path in rest if not is_translation(path, folder)}
    # Only code that runs in the grader can open them, and nothing tells which ones it does.
    reads_files = judge or (folder / "model.py").exists()
    data = {path for path in rest if reads_files and not path.is_relative_to(folder / "wrong")}

    helpers = code - _under(solution) - {folder / "model.py", folder / "brute_force.py"}
    scripts = [judge] if judge and judge.is_file() else []
    named = set(_used(scripts, folder, (data | helpers) & own, _under(solution) | hidden, endings))
    return Listing(
        every=sorted(own | of_cases | code | supplied),
        marking=sorted(code | data | named),
        public=sorted(statement | _under(judge) | named | set(tests) | supplied),
        tests=list(tests),
        supplied=sorted(supplied),
    )


def files_under(path: Path | None, languages: Languages) -> list[Path]:
    """A file, or those in a folder that are not ignored."""
    return sorted(_walk(path, languages) if path and path.is_dir() else _under(path))


def is_katas_own(path: Path, folder: Path) -> bool:
    """Whether it has a part of its own in the kata in `folder`, and so is none of a suite's."""
    top = path.relative_to(folder).parts[0] if path.is_relative_to(folder) else ""
    names = "kata.yaml", "traps.yaml", "model.py", "brute_force.py", "wrong", STORED_HINTS, SUPPLIED
    return top in names or path.match("cases*.y*ml") or bool(top and is_translation(path, folder))


def needed_by_tests(
    scripts: list[Path],
    home: Path,
    private: Collection[Path],
    languages: Languages,
    texts: Mapping[Path, bytes],
) -> list[Path]:
    """These enter the sandbox and the handout, so none is a solution or holds cases.

    `texts` are read in place of those files.
    """
    offered = {p for p in _walk(home, languages) if not is_katas_own(p, home)}
    offered.update(home.glob("*.py"))  # A test may import the model.
    withheld = {file for path in private for file in _under(path)}
    return [*scripts, *_used(scripts, home, offered, withheld, languages.endings, texts)]


def _used(
    scripts: list[Path],
    home: Path,
    offered: set[Path],
    private: set[Path],
    endings: set[str],
    texts: Mapping[Path, bytes] = {},
) -> list[Path]:
    """A private file is left out by whatever link it is reached, and so is any file of cases."""
    if not (scripts and offered.difference(scripts)):
        return []
    from grader.load.kata.references import used_files  # Most katas need no parser.

    withheld = set(map(Path.resolve, private))
    offered = {p for p in offered if p.resolve() not in withheld and not _holds_cases(p)}
    return used_files(scripts, home, offered, endings, texts)


def _holds_cases(path: Path) -> bool:
    is_yaml = path.suffix in (".yaml", ".yml")
    return is_yaml and bool(re.search(r"(?m)^cases *:", decode(path.read_bytes())))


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
    """In each language that has a catalogue, and so without notes such as README.ta.md."""
    readme = folder / "README.md"
    versions = [path for path in folder.glob("README.*.md") if is_translation(path, folder)]
    readmes = [readme, *(path for path in versions if messages.locale_named(path.suffixes[0][1:]))]
    text = "\n".join(decode(path.read_bytes()) for path in readmes if path.is_file())
    text = re.sub(r"(?s)<!--.*?-->", "", text)
    links = re.findall(r'(?:\]\(|src=")([^)"\s#]+)', text)
    return [*readmes, *folder.glob("LICEN[CS]E*"), *(folder / link for link in links)]
