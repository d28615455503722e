"""Reading a submission: its language, its sources, the main one among them, and its data."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from posixpath import basename
from typing import NamedTuple

from grader import cache
from grader.errors import MachineError, SubmissionError
from grader.files import FOLDER, Item, Tree, disk_item
from grader.load.kata.kata import Kata
from grader.load.languages.table import Language
from grader.load.starters import is_starter
from grader.load.submission.data_files import IsPrivate, kata_files_in, read_data
from grader.load.submission.file_choice import choose_files, with_imports
from grader.load.submission.language_choice import LANGUAGE_FILE, choose_language, recorded_language
from grader.load.submission.sources import MAX_BYTES, SourceReader, ending, import_lines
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

    @property
    def hash(self) -> str:
        contents = sorted({**self.data, **self.files}.items())
        return cache.digest(self.language.id, self.main, contents)[:16]

    @property
    def helpers(self) -> list[str]:
        """The other files to compile. One that is pasted in by name would be defined twice."""
        lines = (line[0] for t in self.files.values() for line in import_lines(t, self.language))
        pasted = {name for line in lines for name in re.findall(r'([^"/]*)"$', line[-256:])}
        return [
            name
            for name in self.files
            if name != self.main
            and ending(name) in self.language.endings
            and basename(name) not in pasted
        ]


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
    try:
        return _read(tree, kata, language_id, file, is_private or (lambda name: False))
    except OSError as error:
        message = _("Cannot read {path}: {reason}.", path=error.filename, reason=error.strerror)
        raise MachineError(message) from error


def _read(
    tree: Tree, kata: Kata, language_id: str | None, file: str, is_private: IsPrivate
) -> Submission:
    reader = SourceReader(tree)
    names = [file] if file else own_files(reader, kata.languages, MAX_FILES)
    language, found = choose_language(reader, names, kata, language_id, file)
    if file:
        chosen = with_imports(file, language, reader)
    else:
        sources = {name: reader.read(name) for name in found}
        headers = {name: reader.read(name) for name in names if ending(name) in language.headers}
        chosen = [*choose_files(sources, headers, language, kata, tree.label), *headers]
    main, files = chosen[0], {name: reader.read(name) for name in chosen}
    for name in chosen[1:]:  # Other files know it by its name, so that must stay.
        if len(os.fsencode(basename(name))) > LONGEST_NAME:
            message = _("The name of {path} is too long. Shorten it.", path=tree.place(name))
            raise SubmissionError(message)
    return Submission(
        language,
        _tidy_name(main, language),
        {_tidy_name(name, language): content for name, content in files.items()},
        untouched=all(is_starter(kata, language.id, content) for content in files.values()),
        data=read_data(tree, None if file else names, files, language, kata, is_private),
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
