"""Starter programs: the kata's own, else one made from its cases, else the language's."""

import re
from collections.abc import Callable
from pathlib import Path

from grader.errors import KataError, SubmissionError
from grader.load.comments import with_comments
from grader.load.kata.kata import Kata
from grader.load.kata.project import is_glob
from grader.load.kata.translation import locale_for
from grader.load.notebook import EMPTY, read_notebook
from grader.messages import Locale, _, speaking, translate, translated_locales
from grader.places import SHIPPED
from grader.text import decode

ANY_COMMENT, REST_OF_LINE = "<comment>", rb"[^\r\n]*(?![^\r\n])"


def starter_files(kata: Kata, language: str, comment: Callable[..., str] = _) -> dict[str, bytes]:
    """By name. Raises KataError if the kata's calls cannot be written in the language."""
    if kata.parts:
        able = (part for part in kata.parts if language in part.allowed)
        every = ((part.name, starter_files(part, language, comment)) for part in able)
        return {f"{top}/{name}": text for top, files in every for name, text in files.items()}
    if own := _template(kata.root, kata.name, language):
        return _translated(own, kata)
    endings = kata.languages.by_id[language].work_endings
    if any(name.endswith(endings) for name in kata.project.starters):
        return kata.project.starters
    named = [name for name in kata.project.submit if name.endswith(endings) and not is_glob(name)]
    if any(_is_notebook(name, kata, language) for name in named):
        return {name: EMPTY if _is_notebook(name, kata, language) else b"" for name in named}
    for kind in kata.kinds:
        if made := kind.starter(kata, kata.languages.by_id[language], comment):
            return _as_named(made, named)
    if named and (kata.project.supplied or len(named) > 1):  # It is not a program of its own.
        return dict.fromkeys(named, b"")
    usual = _template(kata.root, "generic", language) or _template(SHIPPED, "generic", language)
    return _as_named(_translated(usual, kata), named)


def _translated(starter: dict[str, bytes], kata: Kata) -> dict[str, bytes]:
    """A file keeps its bytes, and so its encoding, unless one of its comments changes."""
    if not (catalogues := locale_for(kata.folder).catalogues):
        return starter

    def translated(content: bytes) -> bytes:
        text = decode(content)
        new = with_comments(text, lambda comment: translate(comment, catalogues))
        return content if new == text else new.encode()

    return {name: translated(content) for name, content in starter.items()}


def _as_named(starter: dict[str, bytes], named: list[str]) -> dict[str, bytes]:
    """Under the names that the kata's `submit` gives."""
    if not named or len(starter) > 1:
        return starter
    return dict.fromkeys(named, b"") | {named[0]: b"".join(starter.values())}


def is_starter(kata: Kata, language: str, content: bytes) -> bool:
    """Neither an editor's changes to white space nor the language of its comments is work."""
    english = _patterns(kata, language, Locale())
    if any(_is_instance(content, starter) for starter in english):
        return True
    if _count_lines(content) not in map(_count_lines, english):  # A translation keeps the lines.
        return False
    others = translated_locales()
    translated = (starter for each in others for starter in _patterns(kata, language, each))
    return any(_is_instance(content, starter) for starter in translated)


def _patterns(kata: Kata, language: str, locale: Locale) -> list[bytes]:
    """The starter's files, in which ANY_COMMENT stands for each comment that the grader writes."""
    try:
        with speaking(locale):
            starters = starter_files(kata, language, lambda *_sentence, **_values: ANY_COMMENT)
        for name in (name for name in starters if _is_notebook(name, kata, language)):
            starters[name] = read_notebook(name, starters[name], name).code
    except (KataError, SubmissionError):
        return []
    return list(starters.values())


def _count_lines(content: bytes) -> int:
    return sum(1 for line in content.splitlines() if line.strip())


def _is_notebook(name: str, kata: Kata, language: str) -> bool:
    ending = kata.languages.by_id[language].notebook
    return bool(ending) and name.endswith(ending)


def _is_instance(content: bytes, starter: bytes) -> bool:
    words, mark = starter.split(), ANY_COMMENT.encode()
    if mark not in words:
        return content.split() == words
    pattern = rb"\s+".join(map(re.escape, words)).replace(rb"\s+" + mark, REST_OF_LINE)
    return bool(re.fullmatch(pattern, content.strip()))


def _template(root: Path, name: str, language: str) -> dict[str, bytes]:
    files = (root / "student_templates" / name / language).glob("[!.]*")
    return {file.name: file.read_bytes() for file in sorted(files) if file.is_file()}
