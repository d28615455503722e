"""Starter programs, found in student_templates/ beside the katas and then among the shipped."""

from pathlib import Path

from grader.load.kata import Kata
from grader.places import SHIPPED


def starter_files(kata: Kata, language: str) -> list[Path]:
    """The kata's own starter for the language, or else the generic one."""
    for root, name in ((kata.root, kata.name), (kata.root, "generic"), (SHIPPED, "generic")):
        folder = root / "student_templates" / name / language
        if files := sorted(file for file in folder.glob("[!.]*") if file.is_file()):
            return files
    return []


def is_starter(kata: Kata, language: str, content: bytes) -> bool:
    """An editor's changes to white space do not count as work."""
    words = content.split()
    return any(file.read_bytes().split() == words for file in starter_files(kata, language))
