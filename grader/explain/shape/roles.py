"""What each role holds in the visible inputs: numbers, text, or a choice among a few words."""

import itertools
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.explain.shape.tree import ROW, Field, Node, Number, fields_of, leaves_of

FEW = 6  # So few values, each seen often, are a choice. So few symbols are a small alphabet.
MOST_KEYWORDS = 16  # More are just the common words of a language.
MANY_DIGITS = 24
LONGEST_NUMBER = 19  # Digits. A longer one is too long for arithmetic, and so is text.
QUOTED = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")


class Role(NamedTuple):
    seen: list[str]
    variety: int  # How many of those differ.
    is_choice: bool
    is_text: bool  # A number may be text too, as `0110` is.
    symbols: Counter[str]
    width: int | None  # The length of every one, if that never varies.
    pattern: bool  # Whether all are laid out alike round some numbers, as dates are.
    has_own_digits: bool  # Whether a digit that was never seen is unlikely to be missing by chance.
    step: int  # What every number is a multiple of, if that is unlikely to be chance.

    @property
    def has_few_symbols(self) -> bool:
        return len(self.symbols) <= min(FEW, self.symbols.total() / 4)


class Roles:
    def __init__(self, trees: Sequence[Node], solution: str, numbered_menus: bool) -> None:
        """A word that the `solution`'s source quotes is taken to be one of a vocabulary."""
        inputs = list(map(fields_of, trees))
        leaves: dict[str, list[Node]] = defaultdict(list)
        for field in itertools.chain(*inputs):
            if field.node.is_leaf:
                leaves[field.role].append(field.node)
        strings = " ".join(one or other for one, other in QUOTED.findall(solution))
        quoted = {word for word in strings.split() if len(word) > 1}
        self.of = {name: _role(nodes, quoted) for name, nodes in leaves.items()}
        self.ties = _ties(list(map(self.quantities, inputs)), self._sequences(inputs))
        # A word that comes in many inputs may be a command, with a grammar round it.
        words = Counter(
            text
            for fields in inputs
            for text in {f.node.text for f in fields if numbered_menus or f.node.number is None}
        )
        often = {text for text, count in words.items() if count >= max(2, len(trees) / 3)}
        self.keywords = often if len(often) <= MOST_KEYWORDS else set()
        labels: dict[str, Counter[str]] = defaultdict(Counter)
        for field in itertools.chain(*inputs):
            if field.node.kind in ("list", "steps"):
                labels[field.role].update(map(self.label, field.node.items))
        # Of each list's items, the commonest first.
        self.labels = {name: [each for each, _ in c.most_common()] for name, c in labels.items()}

    def label(self, item: Node) -> str:
        """What matters of an item to the order in which items may come."""
        if item.kind == "record" and item.tag:
            return item.tag
        first = next(iter(leaves_of(item)), item)
        if first.tag == ROW or not first.is_leaf:
            return "a"
        if first.text in self.keywords:
            return f"={first.text}"
        return "0" if first.number is not None else re.sub(r"\w.*\w|\w", "a", first.text)[:3]

    def knows(self, tree: Node) -> bool:
        """False if a word has become a number, say, where no visible input has one."""
        return all(field.role in self.of for field in fields_of(tree) if field.node.is_leaf)

    def is_sequence(self, field: Field) -> bool:
        """Whether items or characters can be taken out of it."""
        if not field.node.is_leaf:
            return field.node.kind != "record"
        return self.of[field.role].is_text and not self.of[field.role].is_choice

    def is_number(self, field: Field) -> bool:
        return field.node.number is not None and not self.of[field.role].is_text

    def quantity(self, field: Field) -> Number | None:
        """A number's value, or the length of a list or a text."""
        if self.is_number(field):
            return field.node.number
        return field.node.size if self.is_sequence(field) and field.node.kind != "steps" else None

    def quantities(self, fields: Sequence[Field]) -> dict[str, set[Number]]:
        found: dict[str, set[Number]] = defaultdict(set)
        for field in fields:
            if (quantity := self.quantity(field)) is not None:
                found[field.role].add(quantity)
        return dict(found)

    def _sequences(self, inputs: Sequence[Sequence[Field]]) -> set[str]:
        return {field.role for field in itertools.chain(*inputs) if self.is_sequence(field)}


def _role(nodes: Sequence[Node], quoted: set[str]) -> Role:
    seen = [node.text for node in nodes]
    distinct, symbols = set(seen), Counter("".join(seen))
    is_numeral = nodes[0].number is not None
    is_text = not is_numeral or _are_digit_strings(distinct, symbols)
    is_word = not is_numeral and nodes[0].tag != ROW
    is_choice = (
        nodes[0].kind == "choice"
        or len(distinct) <= min(FEW, len(seen) / 3)
        or (is_word and _is_vocabulary(seen, quoted))
    )
    widths = set(map(len, seen))
    patterns = {re.sub(r"\d+", "0", re.sub(r"[^\W\d]+", "a", each)) for each in seen}
    whole = {node.number for node in nodes if isinstance(node.number, int)} - {0}
    step = math.gcd(*map(int, whole)) if len(whole) > 1 else 1
    return Role(
        seen,
        len(distinct),
        is_choice,
        is_text,
        symbols,
        min(widths) if len(widths) == 1 else None,
        pattern=not is_numeral and len(patterns) == 1 and "0" in min(patterns),
        has_own_digits=sum(len(set(each)) for each in distinct) >= MANY_DIGITS,
        step=step if step ** len(whole) >= 16 else 1,
    )


def _is_vocabulary(seen: Sequence[str], quoted: set[str]) -> bool:
    """Words that the solution looks for, names, or words that come again and again."""
    distinct = set(seen)
    if len(distinct & quoted) >= min(2, len(distinct) / 4):
        return True
    are_names = all(re.fullmatch(r"[A-Z][a-z]+", each) for each in distinct)
    return max(map(len, seen)) > 2 and (are_names or len(distinct) <= len(seen) / 2)


def _are_digit_strings(numerals: set[str], symbols: Counter[str]) -> bool:
    if any("." in each or "-" in each for each in numerals):
        return False
    longest = max(map(len, numerals))
    is_padded = any(re.match(r"0\d", each) for each in numerals)
    is_binary = len(symbols) <= 3 and longest >= 3 and len("".join(numerals)) >= 12
    return is_padded or is_binary or longest > LONGEST_NUMBER


def _ties(
    inputs: Sequence[dict[str, set[Number]]], sequences: set[str]
) -> dict[str, dict[str, Number]]:
    """For each sequence, the lengths and numbers that always equal its length or are one off."""

    def pairs() -> Iterator[tuple[tuple[str, str], Number, Number]]:
        for quantities in inputs:
            for one, other in itertools.product(sequences & quantities.keys(), quantities):
                for ends in itertools.product((min, max), repeat=2):
                    yield (one, other), ends[0](quantities[one]), ends[1](quantities[other])

    seen: dict[tuple[str, str], set[tuple[Number, Number]]] = defaultdict(set)
    for roles, length, quantity in pairs():
        seen[roles].add((length, quantity - length))
    ties: dict[str, dict[str, Number]] = defaultdict(dict)
    for (one, other), found in sorted(seen.items()):
        gap, *others = {gap for _, gap in found}
        if len(found) > 1 and not others and gap in (-1, 0, 1):
            ties[one][other] = gap
    return dict(ties)
