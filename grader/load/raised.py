"""The exception that a call raises, or must raise."""

from typing import NamedTuple

KEYWORDS = ("raises", "throws")


class Raised(NamedTuple):
    """An answer is stored as text: a Python literal, or this type's `str`, which no literal is."""

    name: str  # Its class.
    thrown: bool = False  # Whether the class is another language's, and so equals none of Python's.

    @classmethod
    def read(cls, answer: str) -> "Raised | None":
        """None if the answer is a value."""
        keyword, space, name = answer.partition(" ")
        return cls(name, keyword == KEYWORDS[True]) if space and keyword in KEYWORDS else None

    def __str__(self) -> str:
        return f"{KEYWORDS[self.thrown]} {self.name}"
