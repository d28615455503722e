"""All that explainers may know of hidden cases: enough never to show one by chance."""

from collections.abc import Iterable

from grader import cache
from grader.load.kata.cases import Case, Input

LONGEST_SHOWN = 1 << 16  # Bytes. A longer input is never made up, so it need not be read.


class HiddenInputs:
    """It keeps only hashes. Inputs that differ only in their spacing count as the same."""

    def __init__(self, cases: Iterable[Case] = ()) -> None:
        inputs = (case.input for case in cases if case.hidden)
        self.hashes = frozenset(_hash(each) for each in inputs if each.size < LONGEST_SHOWN)

    def __contains__(self, given: Input) -> bool:
        return bool(self.hashes) and _hash(given) in self.hashes


def _hash(given: Input) -> str:
    return cache.digest(given.text().split())
