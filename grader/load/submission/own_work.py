"""The student's own part of a submission, in a kata that names their files or does not."""

import contextlib
import os
from collections.abc import Mapping
from posixpath import basename

from grader import cache
from grader.errors import Scattered, SeveralPrograms, SubmissionError
from grader.files import FILE, Tree
from grader.load.kata.kata import Kata
from grader.load.kata.project import fits, is_glob
from grader.load.languages.table import Language
from grader.load.starters import is_starter
from grader.load.submission.data_files import IsPrivate, read_data
from grader.load.submission.file_choice import choose_files, with_imports
from grader.load.submission.language_choice import LANGUAGE_FILE, choose_language
from grader.load.submission.named_files import find_named
from grader.load.submission.notebooks import as_source, notebook_language
from grader.load.submission.record import Submission
from grader.load.submission.sources import (
    SourceReader,
    ending,
    has_entry,
)
from grader.load.submission.supplied import (
    is_replaced,
)
from grader.messages import _

LONGEST_NAME = 200  # In bytes. Systems allow 255.


def read_named_files(
    tree: Tree,
    names: list[str],
    kata: Kata,
    language_id: str | None,
    file: str,
    is_private: IsPrivate,
) -> tuple[Submission, Mapping[str, str]]:
    """The files that `submit` names, under those names; and the name of each in the tree."""
    asked = {as_source(name, notebook_language(kata)): name for name in kata.project.submit}
    as_written, kata = kata, kata._replace(project=kata.project._replace(submit=tuple(asked)))
    project, reader = kata.project, SourceReader(tree)
    if file:
        language = choose_language(reader, [file], kata, language_id, file)[0]
        imported = with_imports(file, language, reader)
        named = [basename(each) for each in project.submit if not is_glob(each)]
        beside = [name for name in tree.names() if name in imported or name in named]
        names = [file, *(name for name in beside if name != file and not is_private(name))]
    found = find_named(tree, names, project, file, asked)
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
    source = Submission(
        language,
        _main_among(sources, headers, language, kata, tree.label),
        files,
        untouched=all(is_starter(as_written, language.id, text) for text in files.values()),
        data={name: data[name] for name in data if name in found or not is_replaced(name, project)},
        left_out=tuple(n for n in others if ending(n) in (*language.endings, *language.headers)),
    )
    return source, found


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
    except Scattered:
        if kata.files.tests and not kata.module:  # The tests import each file by its own name.
            return next(iter(sources))
        raise


def read_any_files(
    tree: Tree,
    names: list[str],
    kata: Kata,
    language_id: str | None,
    file: str,
    is_private: IsPrivate,
) -> tuple[Submission, Mapping[str, str]]:
    """The same for a kata that names no files."""
    reader = SourceReader(tree)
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
    source = Submission(
        language,
        _tidy_name(main, language),
        {_tidy_name(name, language): content for name, content in files.items()},
        untouched=all(is_starter(kata, language.id, content) for content in files.values()),
        data={name: data[name] for name in data if not is_replaced(name, kata.project)},
    )
    return source, {_tidy_name(name, language): name for name in files}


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
