"""Making inputs that keep every rule that the visible ones keep.

Nothing is known of what the statement allows. So each visible input is measured, and a new one
counts as valid only if all its measures lie within the ranges that were seen. text.py and calls.py
say how an input is read, measured and edited.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from grader.explain.shape.properties import Property
from grader.load.kata.cases import Input

COUNT = 48  # Variations.
T = TypeVar("T")
# A key and a number. A categorical feature is stored in the key, and its number is 0.
Measure = tuple[object, Any]


class Ranges:
    """The least and the greatest number that was seen for each key."""

    def __init__(self, measures: Iterable[Measure]) -> None:
        self._ranges: dict[object, tuple[Any, Any]] = {}
        for key, value in measures:
            low, high = self._ranges.get(key, (value, value))
            self._ranges[key] = min(low, value), max(high, value)

    def allow(self, measures: Iterable[Measure]) -> bool:
        ranges = self._ranges
        return all(k in ranges and ranges[k][0] <= v <= ranges[k][1] for k, v in measures)


class Shape(ABC, Generic[T]):
    """`T` is one parsed problem."""

    certain: bool  # Whether an edited input is surely valid, and so may be shown.
    starts: Sequence[T]  # The problems from which variations are made.
    known: set[str]  # The keys of the visible inputs.

    def variations(self) -> list[Input]:
        """They are the same on every machine."""
        rng = random.Random(0)
        found: dict[Input, None] = {}
        for _ in range(8 * COUNT if self.starts else 0):
            problem = rng.choice(self.starts)
            for _ in range(self._edit_count(problem, rng)):
                edited = self._edited(problem, rng)
                problem = edited if self._allows(edited) else problem
            if (made := self._as_input(problem)).key not in self.known:
                found[made] = None
            if len(found) == COUNT:
                break
        return list(found)

    @abstractmethod
    def smaller(self, given: Input) -> Iterator[Input]:
        """Valid inputs that are simpler, the boldest change first."""

    @abstractmethod
    def properties(self, given: Input) -> list[Property]: ...

    @abstractmethod
    def _edit_count(self, problem: T, rng: random.Random) -> int: ...

    @abstractmethod
    def _edited(self, problem: T, rng: random.Random) -> T: ...

    @abstractmethod
    def _allows(self, problem: T) -> bool: ...

    @abstractmethod
    def _as_input(self, problem: T) -> Input: ...
