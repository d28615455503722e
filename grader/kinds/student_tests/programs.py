"""The programs on which a student's tests are run: the kata's right one, and its wrong ones."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from grader.errors import Fault
from grader.load.kata.settings import Settings
from grader.load.kata.translation import translated_traps
from grader.load.kata.traps import planted, read_traps
from grader.load.values import parse_python
from grader.load.yaml.tree import read_text

Files = Mapping[str, str]


class Subject(NamedTuple):
    """A program under test."""

    files: Files  # By their names beside the tests.
    title: str  # Its trap's.
    path: Path
    line: int = 1


def right_program(path: Path, main: str, settings: Settings) -> Subject | None:
    if files := _files(path, main):
        return _valid(Subject(files, "", path), settings)
    message = f"the student's tests import `{main}`, so the solution must be or hold such a file."
    settings.complain("student_tests", message)
    return None


def wrong_programs(right: Subject, main: str, settings: Settings) -> list[Subject]:
    """The forms, and then those in wrong/. One that is written down twice counts once."""
    found: dict[object, Subject] = {}
    for each in filter(None, (_valid(one, settings) for one in _listed(right, main, settings))):
        if _words(each.files) == _words(right.files):
            message = "this wrong program is the same as the solution, so no test can catch it."
            settings.faults.append(Fault(each.path, each.line, message))
        found.setdefault(_words(each.files), each)
    return list(found.values())


def translated_titles(folder: Path) -> dict[str, str]:
    traps = read_traps(path, []) if (path := folder / "traps.yaml").exists() else []
    return {trap.original_title: trap.title for trap in translated_traps(folder, traps)}


def _listed(right: Subject, main: str, settings: Settings) -> Iterator[Subject]:
    path = settings.folder / "traps.yaml"
    traps = read_traps(path, []) if path.exists() else []  # Its faults are told with the kata's.
    for trap in traps:
        for form in trap.forms:
            yield Subject({**right.files, main: planted([form]) or ""}, trap.title, path, form.line)
    titles = {trap.id: trap.title for trap in traps}
    for top in _entries(settings.folder / "wrong"):
        is_of_a_trap = top.is_dir() and not (top / main).is_file()
        for program in _entries(top) if is_of_a_trap else [top]:
            if files := _files(program, main):  # One in another language cannot be imported.
                yield Subject({**right.files, **files}, titles.get(top.stem, top.stem), program)


def _files(path: Path, main: str) -> dict[str, str]:
    """A lone source is the module, whatever it is called."""
    ending = Path(main).suffix
    sources = sorted(path.rglob(f"*{ending}")) if path.is_dir() else [path]
    if len(sources) == 1:
        return {main: read_text(sources[0])} if sources[0].suffix == ending else {}
    files = {file.relative_to(path).as_posix(): read_text(file) for file in sources}
    return files if main in files else {}


def _entries(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!._]*"))


def _valid(program: Subject, settings: Settings) -> Subject | None:
    """Any test at all would fail on one that cannot be imported."""
    try:
        for text in program.files.values():
            parse_python(text)
    except SyntaxError as error:
        line = program.line if program.path.suffix == ".yaml" else error.lineno or 1
        message = f"this program is not valid Python: {error.msg}."
        settings.faults.append(Fault(program.path, line, message))
        return None
    return program


def _words(files: Files) -> object:
    return tuple((name, files[name].strip()) for name in sorted(files))
