"""Reading source files, and what their names and their imports say about them."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from grader.errors import SubmissionError
from grader.files import FILE, Tree
from grader.load.languages.table import Language
from grader.messages import _
from grader.text import UTF_16_MARKS, decode

MAX_BYTES = 8 << 20
UTF_8_MARK = "\ufeff".encode()


class SourceReader:
    """Reads each source once, within the limit on their total size."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._contents: dict[str, bytes] = {}
        self._size = 0

    def read(self, name: str) -> bytes:
        if name not in self._contents:
            content, path = self.read_data(name), self.tree.place(name)
            if content.startswith(UTF_16_MARKS) or 0 in content[:4]:
                raise SubmissionError(
                    _(
                        "{path} is saved as UTF-16 (Windows may call it Unicode). "
                        "In your editor, choose Save As and the encoding UTF-8.",
                        path=path,
                    )
                )
            self._contents[name] = content.removeprefix(UTF_8_MARK)
        return self._contents[name]

    def read_data(self, name: str) -> bytes:
        """Byte for byte."""
        item = self.tree.require(name, FILE)
        if item.size + self._size > MAX_BYTES:
            raise SubmissionError(
                _(
                    "With {path}, the submission passes the limit of {megabytes} MB of "
                    "source code.",
                    path=self.tree.place(name),
                    megabytes=MAX_BYTES >> 20,
                )
            )
        self._size += item.size
        return item.read(MAX_BYTES)


def imported_words(content: bytes, language: Language) -> set[str]:
    """The words that may name another file: those that this one uses and does not define."""
    used: set[str] = set()
    defined = set()
    for line in import_lines(content, language):
        groups = line.groupdict("")
        used.update(re.findall(r"[\w-]+", groups.get("uses", line[0]).lower()))
        defined.add(groups.get("defines", "").lower())
    return used - defined


def import_lines(content: bytes, language: Language) -> Iterator[re.Match[str]]:
    return re.finditer(language.imports or "(?!)", decode(content), re.MULTILINE)


def has_entry(content: bytes, language: Language) -> bool:
    """Whether it looks like a program: it has a `main`, or reads the input."""
    return bool(re.search(language.entry, decode(content), re.MULTILINE))


def is_test(name: str) -> bool:
    return bool(re.search(r"(^|/)(tests?[_/]|__tests__/)|[_.](test|spec)\.|[a-z]Tests?\.", name))


def stem(name: str) -> str:
    """In small letters, as some languages find `board` by the name `Board`."""
    return PurePosixPath(name).stem.lower()


def ending(name: str) -> str:
    return PurePosixPath(name).suffix.lower()
