"""The katas that are being marked, and the others that a file's name may speak of."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.errors import UsageError
from grader.kinds import load_kata
from grader.load.kata.kata import Kata
from grader.load.kata.lookup import find_kata
from grader.places import workspace


class Course(NamedTuple):
    graded: Sequence[Kata]
    others: Collection[str] = ()  # The names of its other katas, whose work may lie about.

    @classmethod
    def around(cls, katas: Sequence[Kata], earlier: Iterable[str] = ()) -> "Course":
        """`earlier` are the names of katas that were graded before, wherever they lie."""
        roots = {workspace(), *(kata.root for kata in katas)}
        names = {*earlier, *(path.name for root in roots for path in root.glob("katas/*/"))}
        graded = {fold(kata.name) for kata in katas}
        return cls(katas, {name for name in names if fold(name) not in graded})

    @property
    def names(self) -> list[str]:
        return [*(kata.name for kata in self.graded), *self.others]

    @property
    def pattern(self) -> str:
        return _pattern(self.names)

    def graded_in(self, label: str) -> set[str]:
        """The folded names of the graded katas that a file's name holds."""
        return _names_in(label, [kata.name for kata in self.graded])

    def others_in(self, label: str) -> set[str]:
        return _names_in(label, self.names) & set(map(fold, self.others))

    def is_rival(self, label: str, kata: Kata) -> bool:
        """Whether it is just the name of another kata that is being graded."""
        return any(fold(label) == fold(each.name) for each in self.graded if each is not kata)

    def is_other(self, label: str) -> bool:
        return fold(label) in map(fold, self.others)


def load_katas(names: Sequence[str], cases: Sequence[Path]) -> list[Kata]:
    folders = list(dict.fromkeys(map(find_kata, names)))
    if len({folder.name.casefold() for folder in folders}) < len(folders):
        raise UsageError("Two of these katas have the same name. Rename one's folder.")
    if cases and len(folders) > 1:
        advice = "Name one kata, or put a cases*.yaml file in each kata's folder."
        raise UsageError(f"--cases adds cases to a single kata. {advice}")
    return [load_kata(folder, cases) for folder in folders]


def fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().replace("-", "_")


def _pattern(names: Iterable[str]) -> str:
    """The longest first, so that knight_sum is not taken for knight."""
    ordered = sorted(map(fold, names), key=lambda name: (-len(name), name))
    return "|".join(re.escape(name).replace("_", "[-_]") for name in ordered)


def _names_in(label: str, names: Iterable[str]) -> set[str]:
    return set(re.findall(rf"(?<![^\W_])({_pattern(names)})(?![^\W_])", fold(label)))
