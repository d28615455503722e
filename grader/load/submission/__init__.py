"""Reading a submission: which files are source, in which language, and which one is the program."""

import codecs
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from posixpath import basename, splitext
from typing import NamedTuple

from grader import cache
from grader.errors import MachineError, SeveralPrograms, SubmissionError, suggestion
from grader.files import FILE, FOLDER, Item, Tree, disk_item
from grader.load.kata.cases import as_text
from grader.load.kata.kata import Kata
from grader.load.languages.table import Language, named_first
from grader.load.starters import is_starter
from grader.load.submission.data_files import (
    IsPrivate,
    Strings,
    kata_files_in,
    named_neighbours,
    read_data,
)
from grader.load.submission.litter import without_litter
from grader.messages import _
from grader.places import short

LANGUAGE_FILE = ".language"  # Written by `start --lang`.
MAX_FILES = 1000
MAX_BYTES = 8 << 20
LONGEST_NAME = 200  # In bytes. Systems allow 255.
ADD_A_LANGUAGE = """\
To add a language, put this in languages.yaml at the top of the repository:
  languages:
    mylanguage:
      endings: [{ending}]
      run: its-interpreter {{main}}"""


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
        lines = [line[0] for text in self.files.values() for line in _imports(text, self.language)]
        pasted = {name for line in lines for name in re.findall(r'([^"/]*)"$', line[-256:])}
        return [
            name
            for name in self.files
            if name != self.main
            and _ending(name) in self.language.endings
            and basename(name) not in pasted
        ]


def load_submission(path: Path, kata: Kata, language_id: str | None = None) -> Submission:
    """A folder's sources, or one file with the neighbours that it imports."""
    if not path.exists():
        raise SubmissionError(f"There is no file or folder at {short(path)}.")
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
    table, reader = kata.languages.by_id, _Reader(tree)

    def imported(name: str) -> set[str]:
        fitting = next((each for each in table.values() if _ending(name) in each.endings), None)
        return _imported(reader.read(name), fitting) if fitting else set()

    path = tree.place(file) if file else tree.label
    names = [file] if file else without_litter(tree, kata.languages, MAX_FILES, imported)
    recorded = recorded_language(tree, kata)
    if language_id:
        candidates = [kata.languages.named(language_id)]
    else:
        candidates = [table[name] for name in (*recorded, *kata.allowed, *table)]

    found: dict[str, list[str]] = {}
    for name in names:
        fitting = [each for each in candidates if _ending(name) in each.endings]
        if fitting and not (recorded or language_id):
            permitted = (each for each in fitting if each.id in kata.allowed)
            fitting[:0] = named_first(permitted, [reader.read(name)])
        if fitting or (language_id and file):
            found.setdefault((fitting or candidates)[0].id, []).append(name)
    if not found:
        raise SubmissionError(_nothing_to_grade(path, names, candidates, language_id))

    # An untouched starter never stands in the way of real work.
    work = {
        key: real
        for key, files in found.items()
        if (real := [name for name in files if not is_starter(kata, key, reader.read(name))])
    }
    choices = work or found
    keys = [key for key in recorded if key in choices]
    keys = keys or [key for key in choices if key in kata.allowed] or list(choices)
    made = {
        splitext(name)[0] + end
        for key in keys
        for name in choices[key]
        for end in table[key].leaves
    }
    keys = [key for key in keys if not made.issuperset(choices[key])]
    if len(keys) > 1 and work:
        raise _ambiguous(path, [choices[key][0] for key in keys])
    language = table[keys[0]]
    if language.id not in kata.allowed:
        allowed = ", ".join(table[name].name for name in kata.allowed)
        raise SubmissionError(f"{kata.name} must be solved in {allowed}, not {language.name}.")

    sources = {name: reader.read(name) for name in found[language.id]}
    if file:
        main, files = file, _with_imports(file, language, reader)
    else:
        programs = _programs(sources, language)
        real = [name for name in programs if name in choices[language.id]] or programs
        real = [name for name in real if not _is_test(name)] or real
        real = [name for name in real if _stem(name) == kata.module.lower()] or real
        has_entry = any(re.search(language.entry, as_text(sources[n]), re.M) for n in real)
        if "call" in kata.kinds and language.links and not has_entry:
            # Files of functions or classes are built together, so they are one submission.
            programs, real = [name for name in programs if name not in real], real[:1]
        if len(real) > 1:
            raise _ambiguous(path, real)
        main = real[0]
        used = _used(sources, language)
        tests = [name for name in sources if _is_test(name) and _stem(name) not in used]
        others = {*programs, *tests} - {main}
        files = {name: text for name, text in sources.items() if name not in others}
        files |= {name: reader.read(name) for name in names if _ending(name) in language.headers}
    untouched = all(is_starter(kata, language.id, content) for content in files.values())
    for name in files.keys() - {main}:  # Other files know it by its name, so that must stay.
        if len(os.fsencode(basename(name))) > LONGEST_NAME:
            raise SubmissionError(f"The name of {tree.place(name)} is too long. Shorten it.")
    tidy = {_tidy_name(name, language): content for name, content in files.items()}
    strings = Strings(language, files)
    others_names = {*(named_neighbours(tree, strings) if file else names)} - files.keys()
    data = read_data(tree, others_names, strings, kata, is_private)
    return Submission(language, _tidy_name(main, language), tidy, untouched, data=data)


class _Reader:
    """Reads each source once, within the limit on their total size."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.contents: dict[str, bytes] = {}

    def read(self, name: str) -> bytes:
        if name not in self.contents:
            item, path = self.tree.require(name, FILE), self.tree.place(name)
            if item.size + sum(map(len, self.contents.values())) > MAX_BYTES:
                limit = f"the limit of {MAX_BYTES >> 20} MB of source code"
                raise SubmissionError(f"With {path}, the submission passes {limit}.")
            content = item.read(MAX_BYTES)
            if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or 0 in content[:4]:
                raise SubmissionError(
                    f"{path} is saved as UTF-16 (Windows may call it Unicode). "
                    "In your editor, choose Save As and the encoding UTF-8."
                )
            self.contents[name] = content.removeprefix(codecs.BOM_UTF8)
        return self.contents[name]


def recorded_language(tree: Tree, kata: Kata) -> list[str]:
    if (item := tree.find(LANGUAGE_FILE)).kind != FILE:
        return []
    name = item.read(100).decode("utf-8-sig", "replace").strip()
    if name not in kata.languages.by_id:
        path, advice = tree.place(LANGUAGE_FILE), suggestion(name, kata.languages.by_id)
        raise SubmissionError(f"{path} names the unknown language `{name}`. {advice}")
    return [name]


def _programs(sources: Mapping[str, bytes], language: Language) -> list[str]:
    """The files that look like a program's start, as opposed to its helpers."""
    stems, used = set(map(_stem, sources)), _used(sources, language) - {"main"}
    free = [name for name in sources if _stem(name) not in used]
    entries = [
        name
        for name in free
        if re.search(language.entry, as_text(sources[name]), re.MULTILINE)
        or (not language.links and _imported(sources[name], language) & (stems - {_stem(name)}))
    ]
    return entries or free or list(sources)


def _used(sources: Mapping[str, bytes], language: Language) -> set[str]:
    """The names that some other file imports. That a test does so says nothing."""
    work = (name for name in sources if not _is_test(name))
    return {word for name in work for word in _imported(sources[name], language) - {_stem(name)}}


def _with_imports(main: str, language: Language, reader: _Reader) -> dict[str, bytes]:
    neighbours: dict[str, list[str]] = {}
    for name in reader.tree.names() if language.imports else ():
        if _ending(name) in (*language.endings, *language.headers):
            neighbours.setdefault(_stem(name), []).append(name)
    files = {main: reader.read(main)}
    pending = [main]
    while pending:
        for word in sorted(_imported(files[pending.pop()], language)):
            for name in neighbours.get(word, ()):
                if name not in files and reader.tree.find(name).kind != FOLDER:
                    content = reader.read(name)
                    # Linking in a second program would break this one.
                    if not (language.links and re.search(language.entry, as_text(content), re.M)):
                        files[name] = content
                        pending.append(name)
    return files


def _imported(content: bytes, language: Language) -> set[str]:
    """The words that may name another file: those that this one uses and does not define."""
    used: set[str] = set()
    defined = set()
    for line in _imports(content, language):
        groups = line.groupdict("")
        used.update(re.findall(r"[\w-]+", groups.get("uses", line[0]).lower()))
        defined.add(groups.get("defines", "").lower())
    return used - defined


def _imports(content: bytes, language: Language) -> Iterator[re.Match[str]]:
    return re.finditer(language.imports or "(?!)", as_text(content), re.MULTILINE)


def _nothing_to_grade(
    path: str, names: list[str], languages: list[Language], chosen: str | None
) -> str:
    endings = {ending for language in languages for ending in language.endings}
    for name in names:
        if _ending(meant := name.rpartition(".")[0]) in endings:
            return (
                f"{name} has `{_ending(name)}` after its real ending. Rename it to {meant} "
                "(Windows hides the last ending until you turn on View > File name extensions)."
            )
    if chosen:
        return f"{path} has no {languages[0].name} file ({', '.join(sorted(endings))})."
    if not names:
        return f"{path} has no program in it yet. `start` puts a starter there."
    name = next((name for name in names if _ending(name) not in (".md", ".txt", "")), names[0])
    return f"No language is known for {name}. `doctor` lists the languages.\n" + (
        ADD_A_LANGUAGE.format(ending=_ending(name) or ".ending")
    )


def _ambiguous(path: str, names: list[str]) -> SeveralPrograms:
    return SeveralPrograms(
        f"{path} holds more than one program: {' and '.join(names[:8])}. "
        "Move the ones you do not want graded out of the folder, or name the file to grade.",
        names[:8],
    )


def _tidy_name(name: str, language: Language) -> str:
    """Compilers go by the ending, and mind its case. They also make longer names from it."""
    ending = _ending(name)
    if len(os.fsencode(basename(name))) > LONGEST_NAME:
        name = name.removesuffix(basename(name)) + f"program_{cache.digest(name)[:8]}{ending[:9]}"
    if ending in language.headers:
        return name
    if ending in language.endings:
        return name[: -len(ending)] + ending
    return name + language.endings[0]


def _is_test(name: str) -> bool:
    return bool(re.search(r"(^|/)tests?[_/]|[_.]test\.|[a-z]Tests?\.", name))


def _stem(name: str) -> str:
    """In small letters, as some languages find `board` by the name `Board`."""
    return PurePosixPath(name).stem.lower()


def _ending(name: str) -> str:
    return PurePosixPath(name).suffix.lower()
