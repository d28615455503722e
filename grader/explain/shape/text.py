"""Standard input and other texts as trees, by their layout."""

import itertools
import re
from collections.abc import Sequence

from grader.explain.shape.layout import Block, Layout, Line, Section, infer
from grader.explain.shape.tree import ROW, Node
from grader.load.kata.cases import Data, Input
from grader.numerals import is_number

MOST_FIELDS = 7  # A longer line of numbers is a list, even if its length never varies.


class TextFormat:
    def __init__(
        self, texts: Sequence[str], answers: Sequence[str] = (), is_dialogue: bool = False
    ) -> None:
        """Without `answers`, a text is never taken to hold several problems."""
        # As many numbers every time, with line breaks here or there, are read as one line.
        words = [text.split() for text in texts]
        is_fixed = len(set(map(len, words))) == 1 and all(map(is_number, itertools.chain(*words)))
        self._flows = is_fixed and len({len(text.strip().splitlines()) for text in texts}) > 1
        texts = list(map(self._flowed, texts))
        self.layout = infer(texts, answers if answers and not is_dialogue else [""] * len(texts))
        blocks = [block for text in texts for block in self.layout.read(text) or ()]
        lines = [[line for b in blocks for line in b[n]] for n in range(len(self.layout.sections))]
        pairs = list(zip(self.layout.sections, lines, strict=True))
        self._is_table = any(_is_table(*each) for each in pairs)
        # In a dialogue of varying length, what a line means depends on those before it.
        self._is_opaque = [
            _has_a_grammar(section, lines) or (is_dialogue and section.lines == "rest")
            for section, lines in pairs
        ]
        self._heads = [_head(self.layout, n, each) for n, each in enumerate(lines)]

    def read(self, given: Input) -> list[Node]:
        return self.trees(given.stdin.text())

    def write(self, problems: Sequence[Node], like: Input) -> Input:
        return like._replace(stdin=self.data(problems, like.stdin))

    def trees(self, text: str) -> list[Node]:
        return list(map(self._tree, self.layout.read(self._flowed(text)) or ()))

    def data(self, problems: Sequence[Node], like: Data) -> Data:
        """The last line ends in a line break only if `like`'s does, as a program may trip on it."""
        text = self.layout.write(list(map(self._block, problems)))
        if self._flows:
            words = iter(text.split())
            return Data.of(re.sub(r"\S+", lambda _: next(words), like.text()).encode())
        return Data.of((text + "\n" if like.text().endswith("\n") else text).encode())

    def _flowed(self, text: str) -> str:
        return " ".join(text.split()) if self._flows else text

    def _tree(self, block: Block) -> Node:
        sections = []
        for index, (section, lines) in enumerate(zip(self.layout.sections, block, strict=True)):
            rows = tuple(self._line(index, line) for line in lines)
            is_open = section.lines == "rest" and self.layout.last_line is None
            several = Node("list", items=rows, uncounted=is_open)
            sections.append(rows[0] if section.lines == "one" else several)
        uncounted = any("rest" in each or "any" in each for each in self.layout.sections)
        return Node("record", items=tuple(sections), opaque=self._is_table, uncounted=uncounted)

    def _line(self, index: int, line: Line) -> Node:
        section, head = self.layout.sections[index], self._heads[index]
        if section.width:
            return Node("text", line[0], tag="" if section.lines == "one" else ROW)
        counts = self.layout.counts
        words = tuple(
            Node("fixed" if n < head and (index, n) in counts else "word", word, uncounted=True)
            for n, word in enumerate(line)
        )
        if section.tail != "none" or head < section.head:
            tail = Node("list", items=words[head:], uncounted=section.tail == "any")
            words = (*words[:head], tail)
        node = words[0] if len(words) == 1 else Node("record", items=words)
        return node._replace(opaque=self._is_opaque[index])

    def _block(self, tree: Node) -> Block:
        """Its counts are made to match what they count."""
        block: Block = []
        for index, (section, node) in enumerate(zip(self.layout.sections, tree.items, strict=True)):
            lines = [_words(each) for each in ([node] if section.lines == "one" else node.items)]
            block.append(lines)
            if isinstance(section.lines, tuple):
                _set_count(block[section.lines[0]][0], section.lines[1], len(lines))
            for line in lines:
                if isinstance(section.tail, tuple):
                    holder = line if section.tail[0] == index else block[section.tail[0]][0]
                    _set_count(holder, section.tail[1], len(line) - section.head)
                if section.width:
                    _set_count(block[section.width[0]][0], section.width[1], len(line[0]))
        return block


def _words(node: Node) -> Line:
    return [node.text] if node.is_leaf else [word for item in node.items for word in _words(item)]


def _set_count(line: Line, place: int, count: int) -> None:
    line[place] = str(count)


def _head(layout: Layout, index: int, lines: Sequence[Line]) -> int:
    """How many words at the start of a section's lines each have a meaning of their own."""
    section = layout.sections[index]
    counts = [place + 1 for holder, place in layout.counts if holder == index]
    if section.head > MOST_FIELDS and all(is_number(word) for line in lines for word in line):
        return max(counts, default=0)
    return max([section.head, *counts])


def _is_table(section: Section, lines: Sequence[Line]) -> bool:
    """Lines of several numbers may be edges or corners, which must make a tree or a polygon."""
    is_matrix = isinstance(section.tail, tuple) and section.head <= 1
    has_pairs = any(len(line) > 1 and all(map(is_number, line)) for line in lines)
    return section.lines != "one" and has_pairs and not is_matrix


def _has_a_grammar(section: Section, lines: Sequence[Line]) -> bool:
    """As a formula has, or a line of commands. Such a line may only be left out whole."""
    words = [word for line in lines for word in line] if section.tail == "any" else []
    others = [word for word in words if not is_number(word)]
    is_mixed = section.lines != "one" and 0 < len(others) < len(words)
    return is_mixed or any(re.search(r"[^\w.,!?']", word) for word in others)
