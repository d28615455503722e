"""A project whose files have been given their roles, and what is needed to find those."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from posixpath import basename, dirname, splitext
from typing import Any, NamedTuple

from grader.authoring.importing.projects.conventions import matches, searchable
from grader.authoring.importing.source import CannotImport
from grader.load.languages.table import Language, Languages

EXECUTABLE = (b"\x7fELF", b"\xcf\xfa\xed\xfe")  # One that was left behind may be a solution's.
Files = dict[str, bytes]  # By their paths in the project.


class Project(NamedTuple):
    title: str
    statement: str
    language: Language
    student: Files  # As the project has them, which may be solved.
    solution: Files
    tests: Files
    hidden_tests: Files
    supplied: Files
    documents: Files  # Licences, and what the statement links to.
    every: Files
    homes: Sequence[str] = ()  # Further folders in which a student may have to add a file.
    cases: Sequence[dict[str, Any]] = ()  # In place of tests. Their files are among `documents`.
    command: str = ""  # In place of tests: one that fails unless the work is right.
    program: str = ""  # The target of its Makefile that the cases run, if that must build it.
    is_stub: bool = False  # Whether the project itself says that `student` is for handing out.


def ending(name: str) -> str:
    return splitext(name)[1].lower()


def stem(name: str) -> str:
    return splitext(basename(name))[0]


def is_code(name: str, language: Language) -> bool:
    return ending(name) in (*language.endings, *language.headers)


def language_of(names: Iterable[str], languages: Languages) -> Language:
    """The first in the table of those that most of these files are in."""
    endings = Counter(map(ending, names))
    best = max(languages.by_id.values(), key=lambda each: sum(endings[e] for e in each.endings))
    if not endings.keys() & set(best.endings):
        raise CannotImport("it is in no language that the grader knows")
    return best


def words_in(contents: Iterable[bytes]) -> set[str]:
    """Both `data` and `data-2.txt` from the text `data-2.txt`, and `data/` from a quoted path."""
    text = "\n".join(map(searchable, contents))
    paths = re.findall(r"""["'`]([\w./-]+)""", text)
    folders = {f"{part}/" for path in paths for part in path.split("/")}
    return folders.union(*(re.findall(word, text) for word in (r"\w+", r"[\w-]+", r"[\w.-]+")))


def needed(offered: Mapping[str, bytes], users: Iterable[bytes], language: Language) -> Files:
    """Those that this code names, or that are named by code that it names.

    A file that nothing needs is never supplied, since it could hold the answers.
    """
    found: Files = {}
    words = words_in(users)
    while fresh := {
        name: content
        for name, content in offered.items()
        if name not in found and _is_named(name, words, language)
        if not (content.startswith(EXECUTABLE) and ending(name) in ("", ".out"))
    }:
        found |= fresh
        words |= words_in(content for name, content in fresh.items() if is_code(name, language))
    return found


def _is_named(name: str, words: set[str], language: Language) -> bool:
    if matches("files.never_supplied", name):
        return False
    if basename(name) in words or (is_code(name, language) and stem(name) in words):
        return True
    if matches("files.revealing", name):
        return False
    is_data = not (is_code(name, language) or matches("files.project", name))
    in_named_folder = "/" in name and f"{basename(dirname(name))}/" in words
    return matches("files.always_supplied", name) or (is_data and in_named_folder)
