"""Reading a submission: its language, its sources, the main one among them, and its data."""

import contextlib
import functools
from pathlib import Path

from grader.errors import MachineError, MissingFile, SeveralPrograms, SubmissionError
from grader.files import FOLDER, Item, Tree, disk_item
from grader.load.kata.kata import Kata
from grader.load.submission.data_files import IsPrivate, kata_files_in
from grader.load.submission.language_choice import LANGUAGE_FILE, recorded_language
from grader.load.submission.notebooks import Notebooks
from grader.load.submission.own_work import read_any_files, read_named_files
from grader.load.submission.part_files import places_for
from grader.load.submission.record import PartWork, Submission
from grader.load.submission.sources import MAX_BYTES, SourceReader
from grader.load.submission.supplied import find_driver, laid_over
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
    if kata.parts:
        return _read_parts(tree, kata, language_id, file, is_private or (lambda name: False))
    try:
        source = _read_with_notebooks(
            tree, kata, language_id, file, is_private or (lambda n: False)
        )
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


def _read_parts(
    tree: Tree, kata: Kata, language_id: str | None, file: str, is_private: IsPrivate
) -> Submission:
    """Its own files are those of all the parts, for showing and comparing."""
    unused: set[str] = set()

    def read(part: Kata) -> PartWork:
        language = language_id if language_id in part.allowed else None
        for place in places_for(part, kata, tree, file):
            with contextlib.suppress(MissingFile):
                is_katas = functools.partial(lambda top, name: is_private(top + name), place.folder)
                source = read_submission(place.tree, part, language, place.file, is_katas)
                unused.update(place.folder + name for name in source.left_out)
                return PartWork(source._replace(left_out=()), place.folder)
        if names := ", ".join(part.project.submit):
            return PartWork(None, "", _("No work was found. It needs {names}.", names=names))
        said = _("No work was found. It needs a file or a folder called {name}.", name=part.name)
        return PartWork(None, "", said)

    parts = {part.name: read(part) for part in kata.parts}
    if not (found := [(each.folder, each.source) for each in parts.values() if each.source]):
        wanted = (name for part in kata.parts for name in part.project.submit or [part.name])
        message = _(
            "{path} has none of the files that this kata needs: {names}.",
            path=tree.place(file),
            names=", ".join(dict.fromkeys(wanted)),
        )
        raise MissingFile(message)
    top, first = found[0]
    files = {top + name: text for top, each in found for name, text in each.files.items()}
    untouched = all(each.untouched for _top, each in found)
    ours = {name for part in kata.parts for name in part.project.supplied}
    whole = Submission(first.language, top + first.main, files, untouched, parts=parts)
    return whole._replace(left_out=tuple(sorted(unused - files.keys() - ours)))


def _read_with_notebooks(
    tree: Tree, kata: Kata, language_id: str | None, file: str, is_private: IsPrivate
) -> Submission:
    names = [file] if file else own_files(SourceReader(tree), kata.languages, MAX_FILES)
    view = Notebooks(tree, names, file, kata)
    read = read_named_files if kata.project.submit else read_any_files
    try:
        source, origins = read(view.tree, view.names, kata, language_id, view.file, is_private)
    except SeveralPrograms as error:
        shown = (view.names_of_sources.get(name, name) for name in error.names)
        raise SeveralPrograms(error.path, shown) from None
    return source._replace(
        notebooks={
            name: view.read[was]
            for name, was in origins.items()
            if was in view.names_of_sources and name in source.files
        },
        left_out=tuple(view.names_of_sources.get(name, name) for name in source.left_out),
    )
