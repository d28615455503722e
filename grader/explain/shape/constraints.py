"""What all the visible inputs have in common, beyond their layout: ranges, orders and symbols."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from grader.explain.shape.engine import Measure, Ranges
from grader.explain.shape.layout import Block, Layout
from grader.numerals import is_number

Role = tuple[int, int]  # A section, and a place in its lines. All words of a tail share a place.
FEW = 6  # A role that takes so few values, each often, is a choice and not a range.


class InputConstraints:
    def __init__(self, layout: Layout, inputs: Sequence[list[Block]]) -> None:
        self.layout = layout
        self.seen: dict[Role, list[str]] = defaultdict(list)
        for block in itertools.chain(*inputs):
            for role, word in words_of(layout, block):
                self.seen[role].append(word)
        self.choices = {
            role
            for role, words in self.seen.items()
            if role not in layout.counts and len(set(words)) <= min(FEW, len(words) / 3)
        }
        self.symbols = {role: Counter("".join(words)) for role, words in self.seen.items()}
        self._ranges = Ranges(itertools.chain(*map(self._measures, inputs)))

    def allow(self, blocks: list[Block]) -> bool:
        return self._ranges.allow(self._measures(blocks))

    def _measures(self, blocks: list[Block]) -> Iterator[Measure]:
        yield ("blocks",), len(blocks)
        for block in blocks:
            words = list(words_of(self.layout, block))
            by_role = defaultdict(list)
            for role, word in words:
                by_role[role].append(word)
                yield from self._of_word(role, word)
            for role, column in by_role.items():
                yield from _of_list(("column", role), column)
            data = [word for role, word in words if role not in self.layout.counts]
            yield from _of_list(("block",), data)
            yield from self._of_lines(block)
            yield from _of_lengths(block)
            yield from _of_pairs(
                {role: column for role, column in by_role.items() if all(map(is_number, column))}
            )

    def _of_word(self, role: Role, word: str) -> Iterator[Measure]:
        if role in self.choices:
            yield ("choice", role, word), 0
        elif is_number(word):
            value = Decimal(word)
            yield ("value", role), value
            padded = bool(re.match(r"-?0\d", word))
            yield ("number", role, value == 0, padded, "." in word), 0
            yield ("decimals", role), len(word.partition(".")[2])
            if "." not in word and len(set(self.seen[role])) >= FEW:
                yield ("parity", role, int(word) % 2), 0
        else:
            yield ("length", role), len(word)
            yield from ((("symbol", role, symbol), 0) for symbol in set(word))
            if not self.layout.sections[role[0]].width:
                kinds = re.sub(r"\d", "0", re.sub(r"[^\W\d]", "a", f" {word} "))
                yield from ((("neighbours", role, pair), 0) for pair in itertools.pairwise(kinds))

    def _of_lines(self, block: Block) -> Iterator[Measure]:
        for index, (section, lines) in enumerate(zip(self.layout.sections, block, strict=True)):
            yield ("lines", index), len(lines)
            for line in lines:
                yield ("words", index), len(line)
                yield from _of_list(
                    ("line", index), line[section.head :] if section.tail != "none" else line
                )
                if section.tail == "any":
                    kinds = [
                        "",
                        *("0" if is_number(w) else re.sub(r"\w+", "a", w) for w in line),
                        "",
                    ]
                    yield from (
                        (("sequence", index, pair), 0) for pair in itertools.pairwise(kinds)
                    )
            if section.width:
                rows = [line[0] for line in lines]
                for symbol in self.symbols.get((index, 0), ()):
                    yield ("cells", index, symbol), "".join(rows).count(symbol)
                for upper, lower in itertools.pairwise(rows):
                    yield from (
                        (("above", index, pair), 0) for pair in set(zip(upper, lower, strict=False))
                    )


def words_of(layout: Layout, block: Block) -> Iterator[tuple[Role, str]]:
    for index, (section, lines) in enumerate(zip(layout.sections, block, strict=True)):
        for line in lines:
            yield from (((index, min(n, section.head)), word) for n, word in enumerate(line))


def _of_list(key: tuple[object, ...], words: Sequence[str]) -> Iterator[Measure]:
    values: list[Decimal] | list[str] = list(words)
    if all(map(is_number, words)):
        values = [Decimal(word) for word in words]
    yield (*key, "rising"), values == sorted(values)
    yield (*key, "falling"), values == sorted(values, reverse=True)
    yield (*key, "distinct"), len(set(values)) == len(values)
    yield (*key, "1 to n"), set(words) == {str(n + 1) for n in range(len(words))}


def _of_lengths(block: Block) -> Iterator[Measure]:
    """Whether a number gives the length of the text that follows it, or one more."""
    lines = [(index, line) for index, section in enumerate(block) for line in section]
    for (index, line), (_, following) in itertools.pairwise([*lines, (0, [])]):
        text = line[1:] or following
        if line and re.fullmatch(r"\d{1,9}", line[0]) and not all(map(is_number, text)):
            gap = int(line[0]) - len(" ".join(text))
            yield ("text length", index, gap if gap in (0, 1) else None), 0


def _of_pairs(columns: dict[Role, list[str]]) -> Iterator[Measure]:
    """How each number compares with a block's single numbers, and with those on its line."""
    for (one, lefts), (other, rights) in itertools.permutations(columns.items(), 2):
        if len(rights) == 1 or (one[0] == other[0] and len(lefts) == len(rights)):
            for left, right in zip(lefts, itertools.cycle(rights)):
                yield ("order", one, other, Decimal(left).compare(Decimal(right))), 0
                if max(len(left), len(right)) > 18:  # Numbers too long for arithmetic are text.
                    yield ("digits", one, other), len(left) - len(right)
