"""A translated file's last line says which English it was made from, so that changes are seen."""

import hashlib
import re
from pathlib import Path

from grader.errors import UsageError
from grader.load.kata.translation import STAMP, TAG
from grader.load.kata.traps import read_traps
from grader.load.yaml.tree import read_text
from grader.places import short, write_atomically


def original_of(path: Path) -> Path:
    named = re.fullmatch(rf"(.+)\.{TAG}(\.md|\.yaml)", path.name)
    if not (named and path.is_file() and path.with_name(named[1] + named[2]).is_file()):
        example = "such as README.ko.md or traps.ko.yaml"
        raise UsageError(f"{short(path)} is not a translation, {example}, beside its original.")
    return path.with_name(named[1] + named[2])


def stamp(path: Path) -> None:
    original, text = original_of(path), STAMP.sub("", read_text(path)).rstrip()
    words = f"translated from {original.name} {_digest(original)}"
    line = f"<!-- {words} -->" if path.suffix == ".md" else f"# {words}"
    write_atomically(path, f"{text}\n\n{line}\n".encode())


def is_stamped(path: Path) -> bool:
    return bool(STAMP.search(read_text(path)))


def is_current(path: Path) -> bool:
    return STAMP.findall(read_text(path)) == [_digest(original_of(path))]


def _digest(original: Path) -> str:
    """Of the words alone: lines may be wrapped anew, and a trap's forms may change."""
    text = read_text(original)
    if original.suffix == ".yaml":
        text = " ".join(sorted(f"{t.id} {t.title} {t.hint}" for t in read_traps(original, [])))
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:8]
