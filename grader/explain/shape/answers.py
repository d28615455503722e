"""Whether an answer is like the visible ones. The solution's answer to invalid input seldom is."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal

from grader.load.kata.cases import Case
from grader.numerals import SEPARATE_NUMBER

NOTHING = {"none", "null", "nan", "inf", "infinity"}


class Answers:
    def __init__(self, cases: Sequence[Case]) -> None:
        self._features = {feature for case in cases for feature in _features(case)}
        own_words = list(map(_own_words, cases))
        counts = Counter(word for words in own_words for word in words)
        # Where answers often have a word that no other has, they are worked out and not chosen.
        new = sum(any(counts[word] == 1 for word in words) for words in own_words)
        self._vocabulary = set(counts) if new <= len(cases) / 3 else None

    def allow(self, case: Case) -> bool:
        is_known = self._vocabulary is None or _own_words(case) <= self._vocabulary
        return is_known and self._features.issuperset(_features(case))


def _text(case: Case) -> str:
    answer = case.answer
    texts = [answer.output, *filter(None, [answer.printed]), *dict(answer.writes).values()]
    return "\n".join(each.text() for each in texts)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", text.casefold()))


def _own_words(case: Case) -> set[str]:
    return _words(_text(case)) - _words(case.input.text())


def _features(case: Case) -> Iterator[str]:
    text = _text(case)
    yield from NOTHING & _words(text)
    if not text.strip():
        yield "empty"
    for number in map(Decimal, SEPARATE_NUMBER.findall(text)):
        if number < 0:
            yield "negative"
        if number != number.to_integral_value():
            yield "fraction"
        yield from (f"over {bits} bits" for bits in (31, 63) if abs(number) >= 2**bits)
