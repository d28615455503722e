"""Reading a submission: its language, its sources, the main one among them, and its data."""

import contextlib
import hashlib
import os
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from posixpath import basename
from typing import Literal, NamedTuple

from grader import cache
from grader.errors import MachineError, SeveralPrograms, SubmissionError
from grader.files import FILE, FOLDER, Item, Tree, disk_item
from grader.load.kata.kata import Kata
from grader.load.kata.project import fits, is_glob
from grader.load.languages.table import Language
from grader.load.starters import is_starter
from grader.load.submission.data_files import IsPrivate, kata_files_in, read_data
from grader.load.submission.file_choice import choose_files, with_imports
from grader.load.submission.language_choice import LANGUAGE_FILE, choose_language, recorded_language
from grader.load.submission.named_files import find_named
from grader.load.submission.sources import (
    MAX_BYTES,
    SourceReader,
    ending,
    has_entry,
    import_lines,
    is_test,
)
from grader.load.submission.supplied import (
    find_driver,
    is_replaced,
    laid_over,
    reached,
    sources_among,
)
from grader.load.submission.tool_files import own_files
from grader.messages import _
from grader.places import short

__all__ = [
    "LANGUAGE_FILE",
    "MAX_BYTES",
    "MAX_FILES",
    "Submission",
    "load_submission",
    "read_submission",
    "recorded_language",
]
MAX_FILES = 1000
LONGEST_NAME = 200  # In bytes. Systems allow 255.


class Submission(NamedTuple):
    language: Language
    main: str
    files: Mapping[str, bytes]  # By their paths in the submission, with `/` between folders.
    untouched: bool = False  # Whether it is still the starter.
    packages: tuple[str, ...] = ()  # The installed Python packages that it may import.
    data: Mapping[str, bytes] = {}  # Its files that are not source, which it may open as it runs.
    supplied: Mapping[str, bytes] = {}  # The kata's files. None of them is among `files`.
    driver: str = ""  # The supplied source at which a whole program starts, if one does.
    left_out: tuple[str, ...] = ()  # The student's sources that `submit` does not name.
    is_foreign: bool = False  # A kata's own program in another language than its project's.
    memory_check: Literal["", "overruns", "all"] = ""  # The memory errors that fail a run.

    @property
    def hash(self) -> str:
        contents = sorted({**self.data, **self.files}.items())
        contents += [(n, hashlib.sha256(t).digest()) for n, t in sorted(self.supplied.items())]
        return cache.digest(self.language.id, self.main, contents)[:16]

    @property
    def sources(self) -> dict[str, bytes]:
        """The student's, and then the supplied ones, headers included."""
        return {**self.files, **sources_among(self.supplied, self.language), **self.files}

    @property
    def helpers(self) -> list[str]:
        """The other files to compile. One that is pasted in by name would be defined twice.

        A supplied program or test is among them only if something that is built uses it.
        """
        sources = self.sources
        if self.supplied:
            wanted = (n for n in sources if n in self.files or n == self.main or self._is_part(n))
            sources = {name: sources[name] for name in reached(wanted, sources, self.language)}
        lines = (line[0] for t in sources.values() for line in import_lines(t, self.language))
        pasted = {name for line in lines for name in re.findall(r'([^"/]*)"$', line[-256:])}
        return [
            name
            for name in sources
            if name != self.main
            and ending(name) in self.language.endings
            and basename(name) not in pasted
        ]

    @property
    def libraries(self) -> list[str]:
        """The supplied files that are already compiled, such as jars."""
        return [name for name in self.supplied if ending(name) in self.language.libraries]

    @property
    def header_folders(self) -> list[str]:
        """Where a project's headers are looked for. A lone folder of sources needs none."""
        headers = [name for name in self.sources if ending(name) in self.language.headers]
        if not (self.supplied or any("/" in name for name in headers)):
            return []
        return sorted({str(each) for name in headers for each in PurePosixPath(name).parents})

    def without_other_programs(self) -> "Submission":
        """Linking in a second `main` would break this one."""
        if not self.language.links:
            return self
        sources = self.sources
        first = (
            n for n in sources if n == self.main or self._is_part(n, tests_too=n in self.files)
        )
        used = reached(first, sources, self.language)
        return self._replace(files={name: self.files[name] for name in self.files if name in used})

    def _is_part(self, name: str, tests_too: bool = False) -> bool:
        """Whether it is a piece of a program, as opposed to a whole one or a test."""
        text = self.files[name] if name in self.files else self.supplied[name]
        is_source = ending(name) in self.language.endings
        is_wanted = tests_too or (is_source and not is_test(name))
        return is_wanted and not (is_source and has_entry(text, self.language))


def load_submission(path: Path, kata: Kata, language_id: str | None = None) -> Submission:
    """A folder's sources, or one file with the neighbours that it imports."""
    if not path.exists():
        raise SubmissionError(_("There is no file or folder at {path}.", path=short(path)))
    if path.is_dir():
        is_katas_own = kata.folder in path.resolve().parents or path == kata.solution
        is_private = None if is_katas_own else kata_files_in(path, kata)
        return read_submission(Tree.on_disk(path), kata, language_id, is_private=is_private)
    # The user named this very file, so it may be a link to anywhere.
    neighbours = disk_item(path.parent.resolve()).children
    top = Item(FOLDER, children=lambda: {**neighbours(), path.name: disk_item(path.resolve())})
    tree = Tree(short(path.parent), top)
    return read_submission(tree, kata, language_id, path.name, kata_files_in(path.parent, kata))


def read_submission(
    tree: Tree,
    kata: Kata,
    language_id: str | None = None,
    file: str = "",
    is_private: IsPrivate | None = None,
) -> Submission:
    """`is_private` tells which of the tree's files are the kata's, and so never data."""
    read = _read_named if kata.project.submit else _read
    try:
        source = read(tree, kata, language_id, file, is_private or (lambda name: False))
    except OSError as error:
        message = _("Cannot read {path}: {reason}.", path=error.filename, reason=error.strerror)
        raise MachineError(message) from error
    if kata.project.checks_memory and source.language.memory_check:
        source = source._replace(memory_check="all")
    if not kata.project.supplied:
        return source
    supplied = laid_over({*source.files, *source.data}, kata.project)
    driver = find_driver(source.files, supplied, source.language, kata)
    return source._replace(supplied=supplied, driver=driver)


def _read_named(
    tree: Tree, kata: Kata, language_id: str | None, file: str, is_private: IsPrivate
) -> Submission:
    """The files that `submit` names, under those names."""
    project, reader = kata.project, SourceReader(tree)
    if file:
        language = choose_language(reader, [file], kata, language_id, file)[0]
        imported = with_imports(file, language, reader)
        named = [basename(each) for each in project.submit if not is_glob(each)]
        beside = [name for name in tree.names() if name in imported or name in named]
        names = [file, *(name for name in beside if name != file and not is_private(name))]
    else:
        names = own_files(reader, kata.languages, MAX_FILES)
    found = find_named(tree, names, project, file)
    items = {name: tree.require(actual, FILE) for name, actual in found.items()}
    if (recorded := tree.find(LANGUAGE_FILE)).kind == FILE:
        items[LANGUAGE_FILE] = recorded
    own = SourceReader(Tree.of(tree.label, items))
    language, chosen = choose_language(own, list(found), kata, language_id, "")
    sources = {name: own.read(name) for name in chosen}
    headers = {name: own.read(name) for name in found if ending(name) in language.headers}
    files = {**sources, **headers}
    others = [name for name in names if name not in found.values()]
    others = [name for name in others if not is_replaced(name, project)]
    data = {name: own.read_data(name) for name in found if name not in files}
    if not project.build:  # Which any other file might steer.
        offered = None if file else others
        data = read_data(tree, offered, files, language, kata, is_private, only_named=True) | data
    return Submission(
        language,
        _main_among(sources, headers, language, kata, tree.label),
        files,
        untouched=all(is_starter(kata, language.id, content) for content in files.values()),
        data={name: data[name] for name in data if name in found or not is_replaced(name, project)},
        left_out=tuple(n for n in others if ending(n) in (*language.endings, *language.headers)),
    )


def _main_among(
    sources: Mapping[str, bytes],
    headers: Mapping[str, bytes],
    language: Language,
    kata: Kata,
    path: str,
) -> str:
    """Where the sources leave a doubt, the kata's own order settles it."""
    if kata.project.main in sources:
        return kata.project.main
    try:
        return choose_files(sources, headers, language, kata, path)[0]
    except SeveralPrograms as error:
        with contextlib.suppress(StopIteration):
            exact = (each for each in kata.project.submit if not is_glob(each))
            return next(name for each in exact for name in error.names if fits(name, each))
        has_start = any(has_entry(sources[name], language) for name in error.names)
        is_decided = kata.project.run or kata.project.main or kata.project.supplied
        if has_start and not is_decided and any(case.input.runs_program for case in kata.cases):
            raise
        return error.names[0]


def _read(
    tree: Tree, kata: Kata, language_id: str | None, file: str, is_private: IsPrivate
) -> Submission:
    reader = SourceReader(tree)
    names = [file] if file else own_files(reader, kata.languages, MAX_FILES)
    names = [name for name in names if name == file or not is_replaced(name, kata.project)]
    language, found = choose_language(reader, names, kata, language_id, file)
    if file:
        imported = with_imports(file, language, reader)
        chosen = [name for name in imported if name == file or not is_replaced(name, kata.project)]
    else:
        sources = {name: reader.read(name) for name in found}
        headers = {name: reader.read(name) for name in names if ending(name) in language.headers}
        if kata.project.supplied or kata.project.build or kata.project.run:
            main = _main_among(sources, headers, language, kata, tree.label)
            chosen = [main, *(name for name in sources if name != main), *headers]
        else:
            chosen = [*choose_files(sources, headers, language, kata, tree.label), *headers]
    main, files = chosen[0], {name: reader.read(name) for name in chosen}
    for name in chosen[1:]:  # Other files know it by its name, so that must stay.
        if len(os.fsencode(basename(name))) > LONGEST_NAME:
            message = _("The name of {path} is too long. Shorten it.", path=tree.place(name))
            raise SubmissionError(message)
    data = read_data(tree, None if file else names, files, language, kata, is_private)
    return Submission(
        language,
        _tidy_name(main, language),
        {_tidy_name(name, language): content for name, content in files.items()},
        untouched=all(is_starter(kata, language.id, content) for content in files.values()),
        data={name: data[name] for name in data if not is_replaced(name, kata.project)},
    )


def _tidy_name(name: str, language: Language) -> str:
    """Compilers go by the ending, and mind its case. They also make longer names from it."""
    end = ending(name)
    if len(os.fsencode(basename(name))) > LONGEST_NAME:
        name = name.removesuffix(basename(name)) + f"program_{cache.digest(name)[:8]}{end[:9]}"
    if end in language.headers:
        return name
    if end in language.endings:
        return name[: -len(end)] + end
    return name + language.endings[0]
