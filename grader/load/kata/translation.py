"""A kata in another language: README.ko.md, traps.ko.yaml, and locale/ko.po for all else.

None of these has a bearing on a mark, so none is in the kata's hash, and English stands in for
whatever is faulty.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from grader import messages
from grader.errors import Fault, KataError
from grader.load.kata import formats
from grader.load.kata.traps import Trap
from grader.load.yaml.shapes import Entry, read_node
from grader.load.yaml.tree import Node, read_yaml

TAG = r"[a-z]{2,3}(?:_[A-Z0-9]+)?"
FILES = re.compile(rf"README\.{TAG}\.md|traps\.{TAG}\.yaml|hints\.{TAG}\.json\.gz|locale/{TAG}\.po")
# The last line of a translated file, which says what English it was made from.
STAMP = re.compile(r"(?m)^(?:<!--|#) translated from \S+ (\w{8})\b.*\n?")


def is_translation(path: Path, folder: Path) -> bool:
    return bool(FILES.fullmatch(path.relative_to(folder).as_posix()))


def locale_for(folder: Path) -> messages.Locale:
    """The present language, with the kata's own catalogue before the others."""
    locale = messages.current()
    return locale._replace(catalogues=locale.catalogues_in(folder) + locale.catalogues)


def label(folder: Path, text: str) -> str:
    """What a student is shown for the kata's title or idea, or for a group's or a case's name."""
    return messages.translate(text, messages.current().catalogues_in(folder))


def labels(folder: Path, texts: Iterable[str]) -> tuple[tuple[str, str], ...]:
    """Each text that has a translation, with it."""
    own = messages.current().catalogues_in(folder)
    pairs = ((text, messages.translate(text, own)) for text in dict.fromkeys(texts) if own)
    return tuple((text, shown) for text, shown in pairs if shown != text)


def translated_traps(folder: Path, traps: Sequence[Trap]) -> list[Trap]:
    path = messages.current().version_of(english := folder / "traps.yaml")
    words = {} if path == english else read_trap_words(path, [])
    return [reworded(trap, words.get(trap.id, {})) for trap in traps]


def reworded(trap: Trap, words: Mapping[str, str]) -> Trap:
    title, hint = words.get("title", trap.title), " ".join(words.get("hint", trap.hint).split())
    return trap._replace(title=title, hint=hint, original_title=trap.title)


def read_trap_words(path: Path, faults: list[Fault]) -> Mapping[str, Entry]:
    """The `title` and the `hint`, by id. The file may also be laid out as traps.yaml is."""
    try:
        root = read_yaml(path)
        inner = root.value.get("traps") if isinstance(root.value, dict) else None
        return read_node(_by_id(inner or root), path, formats.TRANSLATED_TRAPS, faults)
    except KataError as error:
        faults += error.faults
        return {}


def _by_id(node: Node) -> Node:
    if not isinstance(node.value, list):
        return node
    ids = (each.value.get("id") if isinstance(each.value, dict) else None for each in node.value)
    pairs = zip(ids, node.value, strict=True)
    return node._replace(value={str(name and name.value): each for name, each in pairs})
