"""What holds of every visible input, learnt from their measures."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from enum import Enum, auto
from typing import Any

LEAST = 3  # Times that a value must be seen before it is taken for a constant.


class Rule(Enum):
    """What a made-up input's value must be, given those that were seen."""

    ONE_OF = auto()
    BETWEEN = auto()  # The least and the greatest.
    FEW = auto()  # One of them, if they are few and each came often.
    SAME = auto()  # If it never varied.
    USUAL = auto()  # The one that most had, if any. A faulty case may have had another.
    ALWAYS = auto()  # True, if it always was.
    IN_STEP = auto()  # One of the pairs, if a length always grew with a number, as twice it does.


Measure = tuple[Rule, Hashable, Any]  # With what is measured, and its value.


class Invariants:
    def __init__(self, measures: Iterable[Measure]) -> None:
        seen: dict[tuple[Rule, Hashable], list[Any]] = defaultdict(list)
        for rule, key, value in measures:
            seen[rule, key].append(value)
        self._ranges = {k: (min(v), max(v)) for (r, k), v in seen.items() if r is Rule.BETWEEN}
        # None allows any value.
        self._values = {k: _allowed(r, v) for (r, k), v in seen.items() if r is not Rule.BETWEEN}

    def broken_by(self, measures: Iterable[Measure]) -> Measure | None:
        """The first that does not fit. One that no visible input has at all does not."""
        for rule, key, value in measures:
            if rule is Rule.BETWEEN:
                fits = key in self._ranges and self._ranges[key][0] <= value <= self._ranges[key][1]
            else:
                allowed = self._values.get(key, set() if rule is Rule.ONE_OF else None)
                fits = allowed is None or value in allowed
            if not fits:
                return rule, key, value
        return None


def _allowed(rule: Rule, values: list[Any]) -> set[Any] | None:
    distinct = set(values)
    if rule is Rule.USUAL:
        [(usual, count)] = Counter(values).most_common(1)
        return {usual} if count >= max(LEAST, len(values) * 2 / 3) else None
    if rule is Rule.SAME:
        binds = len(distinct) == 1 and len(values) >= LEAST
    elif rule is Rule.FEW:
        binds = len(distinct) <= len(values) / (LEAST + 1)
    elif rule is Rule.IN_STEP:
        steps = itertools.pairwise(sorted(distinct))
        binds = all(0 < c - a <= d - b for (a, b), (c, d) in steps)
    else:
        binds = rule is Rule.ONE_OF or all(distinct)
    return distinct if binds else None
