"""Which files may be programs, and which other files those need."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from grader.classroom.course import fold
from grader.files import FILE, Item, Tree
from grader.load.kata.kata import Kata
from grader.load.submission import MAX_BYTES, MAX_FILES
from grader.load.submission.notebooks import as_source, notebook_language
from grader.text import decode

LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini")


def visible(tree: Tree) -> list[str]:
    return [name for name in tree.names() if name[0] != "." and name not in LITTER]


def is_archive(name: str) -> bool:
    return name.lower().endswith((".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"))


def is_source(name: str, kata: Kata) -> bool:
    """Also with the ending that Notepad adds, so that the student is told of it."""
    name = as_source(name, notebook_language(kata))
    return PurePosixPath(name.removesuffix(".txt")).suffix.lower() in kata.languages.endings


def has_source(tree: Tree, kata: Kata) -> bool:
    names = tree.walk(lambda name: not kata.languages.ignores(PurePosixPath(name).name), MAX_FILES)
    return any(is_source(name, kata) for name in names)


class References:
    """What the sources among some files import, or mention by name."""

    def __init__(self, files: Mapping[str, Item], kata: Kata) -> None:
        self.kata = kata
        self.texts = {
            name: decode(item.read(MAX_BYTES))
            for name, item in files.items()
            if item.kind == FILE and is_source(name, kata)
        }
        self.imported = {
            fold(word)
            for name, text in self.texts.items()
            for language in kata.languages.by_id.values()
            if language.imports and name.lower().endswith((*language.endings, *language.headers))
            for line in re.finditer(language.imports, text, re.MULTILINE)
            for word in re.findall(r"[\w-]+", line.groupdict("").get("uses", line[0]))
        }

    def __contains__(self, name: str) -> bool:
        path = PurePosixPath(name)
        if is_source(name, self.kata) or not path.suffix:
            return fold(path.stem) in self.imported
        return any(name in text for text in self.texts.values())
