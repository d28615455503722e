"""Which of a folder's sources are graded, and which of those is the main one."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from grader.errors import SeveralPrograms
from grader.files import FOLDER
from grader.load.kata.kata import Kata
from grader.load.languages.harnesses import rules_for
from grader.load.languages.table import Language
from grader.load.starters import is_starter
from grader.load.submission.sources import (
    SourceReader,
    ending,
    has_entry,
    imported_words,
    is_test,
    stem,
)
from grader.text import decode

if TYPE_CHECKING:
    from grader.load.submission.definitions import Definitions

Sources = Mapping[str, bytes]


def choose_files(
    sources: Sources, headers: Sources, language: Language, kata: Kata, path: str
) -> list[str]:
    """The main file comes first. Messages call the folder `path`."""
    if len(sources) == 1:
        return list(sources)
    work = [name for name in sources if not is_starter(kata, language.id, sources[name])]
    defined = _definitions(sources, headers, work or list(sources), language, kata)
    programs = _programs(sources, language)
    used = _imported_stems(sources, language)
    tests = [name for name in sources if is_test(name) and stem(name) not in used]
    if defined and not defined.entry.is_program:
        if language.links:
            return defined.with_what_they_need(defined.files_to_link(path))
        main = defined.module_to_load(path)
        imported = [n for n in sources if defined.entry.names_it(stem(n)) and not is_test(n)]
        others = {*programs, *tests, *defined.definers} - _named_from([main, *imported], sources)
        return [main, *(name for name in sources if name != main and name not in others)]

    mains = [name for name in programs if name in work] or programs
    mains = [name for name in mains if not is_test(name)] or mains
    mains = [name for name in mains if stem(name) == kata.module.lower()] or mains
    if defined:
        mains = defined.programs_with_them(mains, path)
    is_library = not any(has_entry(sources[name], language) for name in mains)
    if is_library and language.links and any(case.input.code for case in kata.cases):
        # Files of functions or classes are built together, so they are one submission.
        programs, mains = [name for name in programs if name not in mains], mains[:1]
    if len(mains) > 1:
        raise SeveralPrograms(path, mains)
    others = {*programs, *tests, *mains}
    return [*mains, *(name for name in sources if name not in others)]


def defines_what_is_called(sources: Sources, language: Language, kata: Kata) -> bool:
    return bool(_definitions(sources, {}, list(sources), language, kata))


def with_imports(main: str, language: Language, reader: SourceReader) -> list[str]:
    """A file that a user named, and then the neighbours that it imports."""
    neighbours: dict[str, list[str]] = {}
    for name in reader.tree.names() if language.imports else ():
        if ending(name) in (*language.endings, *language.headers):
            neighbours.setdefault(stem(name), []).append(name)
    files = [main]
    for file in files:  # It grows meanwhile.
        for word in sorted(imported_words(reader.read(file), language)):
            files += [
                name
                for name in neighbours.pop(word, ())
                if name != main and reader.tree.find(name).kind != FOLDER
                # Linking in a second program would break this one.
                if not (language.links and has_entry(reader.read(name), language))
            ]
    return files


def _definitions(
    sources: Sources, headers: Sources, work: list[str], language: Language, kata: Kata
) -> "Definitions | None":
    """None if the kata asks for no function or class, or no file has one of them."""
    query = rules_for(language, kata.languages)
    if not query or all(case.input.runs_program for case in kata.cases):
        return None
    from grader.load.submission.definitions import Definitions  # Only this needs the parser.

    found = Definitions(sources, headers, work, language, query, kata)
    return found if found.definers else None


def _programs(sources: Sources, language: Language) -> list[str]:
    """The files that look like a program's start, as opposed to its helpers."""
    stems, used = set(map(stem, sources)), _imported_stems(sources, language) - {"main"}
    free = [name for name in sources if stem(name) not in used]
    entries = [
        name
        for name in free
        if has_entry(sources[name], language)
        or (not language.links and imported_words(sources[name], language) & (stems - {stem(name)}))
    ]
    return entries or free or list(sources)


def _imported_stems(sources: Sources, language: Language) -> set[str]:
    """The names that some other file imports. That a test does so says nothing."""
    work = (name for name in sources if not is_test(name))
    return {w for name in work for w in imported_words(sources[name], language) - {stem(name)}}


def _named_from(first: list[str], sources: Sources) -> set[str]:
    """Those files, and the ones whose names they have anywhere, directly or through others."""
    by_stem: dict[str, list[str]] = {}
    for name in sources:
        is_package = stem(name) in ("__init__", "index") and "/" in name
        by_stem.setdefault(name.split("/")[-2].lower() if is_package else stem(name), []).append(
            name
        )
    found = list(first)
    for name in found:  # It grows meanwhile.
        for word in set(re.findall(r"[\w-]+", decode(sources[name]).lower())):
            found += by_stem.pop(word, ())
    return set(found)
