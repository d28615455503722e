"""The bytes of an input or an answer, typed into YAML or kept in a file."""

import codecs
import hashlib
from pathlib import Path
from typing import NamedTuple

from grader.errors import Fault, KataError
from grader.load.kata import binary
from grader.messages import _
from grader.text import UTF_16_MARKS, decode

CHUNK = 1 << 18


class Data(NamedTuple):
    """Bytes, with their hash. Those of a file stay there until they are needed."""

    source: bytes | Path
    size: int
    digest: str
    drops_cr: bool = False  # For a file that programs read. The comparison forgives an answer's.
    is_exact: bool = False  # Whether it is passed and compared byte for byte.

    @classmethod
    def exactly(cls, source: bytes | Path) -> "Data":
        content = source if isinstance(source, bytes) else source.read_bytes()
        return cls.of(content)._replace(source=source, is_exact=True)

    @classmethod
    def of(cls, source: bytes | Path, drops_cr: bool = False) -> "Data":
        if isinstance(source, bytes):
            return cls(source, len(source), hashlib.sha256(source).hexdigest())
        with source.open("rb") as file:
            chunk = file.read(CHUNK)
            if _is_from_windows(chunk):
                tidy = cls.of(_tidied(chunk + file.read(), drops_cr))
                return cls(source, tidy.size, tidy.digest, drops_cr)
            running = hashlib.sha256(chunk)
            while chunk := file.read(CHUNK):
                running.update(chunk)
            return cls(source, file.tell(), running.hexdigest())

    def read(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source
        content = self.source.read_bytes()
        content = content if self.is_exact else _tidied(content, self.drops_cr)
        if hashlib.sha256(content).hexdigest() != self.digest:
            raise edit_error(self.source)
        return content

    def text(self) -> str:
        content = self.read()
        return binary.shown(content) if self.is_binary else decode(content)

    @property
    def is_binary(self) -> bool:
        return self.is_exact and not binary.is_text(self.read())


def edit_error(path: Path) -> KataError:
    message = _("this file changed during the run, so no mark was given. Run the command again.")
    return KataError(Fault(path, 1, message))


def _is_from_windows(content: bytes) -> bool:
    is_utf_16 = content.startswith(UTF_16_MARKS) and 0 in content[:CHUNK]
    return is_utf_16 or content.startswith(codecs.BOM_UTF8) or b"\r\n" in content[:CHUNK]


def _tidied(content: bytes, drops_cr: bool) -> bytes:
    """Text without what Windows adds: a byte order mark, and a CR at the end of every line."""
    if not _is_from_windows(content):
        return content
    try:
        text = decode(content, "strict")
    except UnicodeDecodeError:
        return content
    if drops_cr and text.count("\r\n") == text.count("\n"):
        text = text.replace("\r\n", "\n")
    return text.encode()
