"""What the probes noted in one run, and what a formula would have given there."""

import functools
import math
from collections import defaultdict
from collections.abc import Callable, Sequence

from grader.explain.source.search.formulas import HOLE, OPERATORS, Formula, Leaf, Operation, Values
from grader.explain.source.search.probes import MOST_SITES
from grader.text import decode

MOST_VISITS = 32  # That a probe notes. The helpers have the same limit.
# A value's kind is `b` (a truth), `i` (whole), `f` (decimal), `s` (a text or a character),
# `l` (a list), `o` (anything else) or `-` (none could be had).
Visit = dict[Leaf, str]


class Visits:
    """The times that one probe was reached in one run."""

    def __init__(self, visits: list[Visit]) -> None:
        self.count, self._visits = len(visits), visits
        self.are_all = self.count < MOST_VISITS
        self._values: dict[Formula, Values] = {}

    @classmethod
    def sample(cls, whole: Sequence["Visits"], others: Sequence["Visits"]) -> "Visits":
        """All of some runs' visits, and the first and last of each other run."""
        ends = (each._visits[:1] + each._visits[1:][-1:] for each in others)
        return cls([visit for some in (*(each._visits for each in whole), *ends) for visit in some])

    def kinds(self, leaf: Leaf) -> list[str]:
        return [visit.get(leaf, "-")[0] for visit in self._visits]

    def values(self, formula: Formula) -> Values:
        """A value that could not be had counts as 0, as it does in the helpers."""
        if (found := self._values.get(formula)) is None:
            if isinstance(formula, Operation):
                found = _apply(
                    formula.operator, self.values(formula.left), self.values(formula.right)
                )
            elif isinstance(formula, Leaf):
                found = tuple(_number(visit.get(formula, "-")[1:]) for visit in self._visits)
            else:
                found = (formula,) * self.count
            self._values[formula] = found
        return found

    def function(self, context: Formula) -> Callable[[Values], Values]:
        """From the values of a formula's hole to those of the whole."""
        filled = self._filled(context)
        return filled if callable(filled) else lambda _: filled

    def _filled(self, context: Formula) -> Values | Callable[[Values], Values]:
        if context == HOLE:
            return lambda values: values
        if not isinstance(context, Operation):
            return self.values(context)
        name, left, right = (
            context.operator,
            self._filled(context.left),
            self._filled(context.right),
        )
        if not (callable(left) or callable(right)):
            return _apply(name, left, right)
        return lambda values: _apply(
            name,
            left(values) if callable(left) else left,
            right(values) if callable(right) else right,
        )


def read_notes(notes: bytes) -> dict[int, Visits]:
    """By the probes' numbers. A program could write anything here, so what does not fit is left."""
    visits: dict[int, list[Visit]] = defaultdict(list)
    for words in map(str.split, decode(notes).split("\n")[:-1]):
        if not (words and words[0].removeprefix("-").isdecimal() and len(words[0]) < 9):
            continue
        site = int(words[0])
        own = visits[abs(site) // MOST_SITES]
        if site > 0:
            own.append(dict(zip(_terms(len(words) - 1), words[1:], strict=True)))
            continue
        leaf = Leaf("site", -site)  # In a recursion, the last visit to begin is the first to end.
        if len(words) == 2 and (open_ := [visit for visit in own if leaf not in visit]):
            open_[-1][leaf] = words[1]
    return {probe: Visits(own) for probe, own in visits.items() if own}


@functools.cache
def _terms(count: int) -> list[Leaf]:
    return [Leaf("term", n) for n in range(count)]


def _apply(name: str, left: Values, right: Values) -> Values:
    return tuple(map(OPERATORS[name], left, right))


def _number(text: str) -> float:
    try:
        value = float(text[:40] or 0)
    except ValueError:
        return 0
    if not math.isfinite(value) or abs(value) > 1e30:
        return 0
    return int(text) if text.removeprefix("-").isdecimal() else value
