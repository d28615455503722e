"""Looks up messages in a gettext .po file.

Babel writes these files, but it does not read them here. It would take longer than the rest of a
grading, and noxfile.py needs its messages before any library is installed.
"""

import gettext
import re
import string
from collections.abc import Mapping, Sequence
from pathlib import Path

from grader.text import decode

CONTINUATION = re.compile(r'"[ \t]*\n[ \t]*"')
LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr)(?:\[\d+\])?\s*"(.*)"')
ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
USUAL_PLURAL = "n != 1"


class Translations:
    """A lookup gives "" where the translation is missing, or has other placeholders."""

    def __init__(self, forms: Mapping[str, Sequence[str]]) -> None:
        self.forms = forms  # By the English singular. The header is under "".
        rule = re.search(r"plural *=([^;\n]+)", "".join(forms.get("", ())))
        self._form_for = gettext.c2py(rule[1] if rule else USUAL_PLURAL)

    def singular(self, english: str) -> str:
        found = self.forms.get(english) if english else None
        return found[0] if found and fits(found[0], english) else ""

    def plural(self, singular: str, plural: str, count: int) -> str:
        found, number = self.forms.get(singular, ()), self._form_for(count)
        is_usable = number < len(found) and fits(found[number], singular, plural)
        return found[number] if is_usable else ""


def read_translations(path: Path) -> Translations:
    """Leaves out what is marked fuzzy. Raises ValueError if it is not a .po file."""
    text = decode(path.read_bytes(), "strict").replace("\r\n", "\n")
    forms: dict[str, list[str]] = {}
    entry: list[str] = []
    is_skipped = False
    for line in map(str.strip, CONTINUATION.sub("", text).split("\n")):
        if not line or line[0] == "#":
            is_fuzzy = line.startswith("#,") and "fuzzy" in line
            is_skipped = is_fuzzy or (is_skipped and not line.startswith("#~"))
        elif not (found := LINE.fullmatch(line)):
            raise ValueError(f"this is no line of a .po file: {line[:60]}")
        elif found[1] == "msgstr":
            entry.append(_unescaped(found[2]))
        elif found[1] == "msgid":
            entry = []
            if not (is_skipped and found[2]):  # Tools mark a new file's header as fuzzy.
                forms[_unescaped(found[2])] = entry
            is_skipped = False
        elif found[1] == "msgctxt":
            is_skipped = True
    return Translations(forms)


def fits(translated: str, *english: str) -> bool:
    """Whether it has the placeholders of the English. A plural may leave out its count."""
    try:
        theirs = list(map(_fields, english))
    except ValueError:  # A text with a lone brace is never filled in.
        return True
    try:
        own = _fields(translated)
    except ValueError:
        return False
    needed, allowed = set.intersection(*theirs), set.union(*theirs)
    if len(english) > 1:
        needed = {field for field in needed if field[0] != "count"}
        allowed.add(("count", "", None))
    return needed <= own <= allowed


def placeholders(sentence: str) -> set[str]:
    """Raises ValueError at a stray brace."""
    return {str(name) for name, *_how in _fields(sentence)}


def _fields(sentence: str) -> set[tuple[object, ...]]:
    return {part[1:] for part in string.Formatter().parse(sentence) if part[1] is not None}


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda m: ESCAPES.get(m[1], m[1]), text) if "\\" in text else text
