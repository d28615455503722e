"""Starter programs: the kata's own, else one made from its calls, else the language's."""

from pathlib import Path

from grader import cache
from grader.errors import KataError
from grader.load.kata.kata import Kata
from grader.places import SHIPPED


def starter_files(kata: Kata, language: str) -> dict[str, bytes]:
    """By name. Raises KataError if the kata's calls cannot be written in the language."""
    if own := _template(kata.root, kata.name, language):
        return own
    if set(kata.kinds) - {"program"}:
        key = ("starter", kata.hash, language)  # Every grading asks, and making one is slow.
        if made := cache.remember(key, lambda: _from_calls(kata, language)):
            return {name: text.encode() for name, text in made.items()}
    return _template(kata.root, "generic", language) or _template(SHIPPED, "generic", language)


def is_starter(kata: Kata, language: str, content: bytes) -> bool:
    """An editor's changes to white space do not count as work."""
    try:
        starters = starter_files(kata, language)
    except KataError:
        return False
    words = content.split()
    return any(starter.split() == words for starter in starters.values())


def _from_calls(kata: Kata, language: str) -> dict[str, str]:
    from grader.load.outlines import starter_from_signatures

    files = starter_from_signatures(kata, kata.languages.by_id[language])
    return {name: content.decode() for name, content in files.items()}


def _template(root: Path, name: str, language: str) -> dict[str, bytes]:
    files = (root / "student_templates" / name / language).glob("[!.]*")
    return {file.name: file.read_bytes() for file in sorted(files) if file.is_file()}
