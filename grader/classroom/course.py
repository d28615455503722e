"""The katas that are being marked, and the others that a file's name may speak of."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.errors import UsageError
from grader.kinds import load_kata
from grader.load.kata.kata import Kata
from grader.load.kata.lookup import find_kata, kata_folders


class Course(NamedTuple):
    names: Collection[str]  # Also those that are not graded now, whose work may lie about.
    graded: Sequence[Kata]

    @classmethod
    def around(cls, katas: Sequence[Kata]) -> "Course":
        siblings = (path.name for kata in katas for path in kata.root.glob("katas/*/"))
        return cls({*kata_folders(), *siblings, *(kata.name for kata in katas)}, katas)

    @property
    def pattern(self) -> str:
        """The longest first, so that knight_sum is not taken for knight."""
        names = sorted(map(fold, self.names), key=lambda name: (-len(name), name))
        return "|".join(re.escape(name).replace("_", "[-_]") for name in names)

    def named_in(self, label: str) -> set[str]:
        return set(re.findall(rf"(?<![^\W_])({self.pattern})(?![^\W_])", fold(label)))

    def is_rival(self, label: str, kata: Kata) -> bool:
        """Whether it is just the name of another kata."""
        return fold(label) != fold(kata.name) and fold(label) in map(fold, self.names)


def load_katas(names: Sequence[str], cases: Sequence[Path]) -> list[Kata]:
    """For marking, where a case from outside the kata is a secret unless it says otherwise."""
    folders = list(dict.fromkeys(map(find_kata, names)))
    if len({folder.name.casefold() for folder in folders}) < len(folders):
        raise UsageError("Two of these katas have the same name. Rename one's folder.")
    if cases and len(folders) > 1:
        advice = "Name one kata, or put a cases*.yaml file in each kata's folder."
        raise UsageError(f"--cases adds cases to a single kata. {advice}")
    return [load_kata(folder, cases) for folder in folders]


def fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().replace("-", "_")
