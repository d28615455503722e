"""How inputs are laid out: which numbers count the lines, the words or the letters that follow.

An input is a list of blocks, such as one board each. A block is a list of sections, a section is
a list of like lines, and a line is a list of words.
"""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

Line = list[str]
Block = list[list[Line]]
Count = tuple[int, int]  # The section, and the place in its line, of a number that counts.
Repeat = Literal["once", "counted", "to the end"]  # How the blocks follow each other.
MOST_SECTIONS, MOST_PLAIN_LINES = 4, 12


class Section(NamedTuple):
    lines: Count | Literal["one", "rest"]
    head: int = 0  # How many words every line starts with.
    tail: Count | Literal["none", "any"] = "none"  # How many more follow.
    width: Count | None = None  # The length of its one word, in a grid.


class Layout(NamedTuple):
    sections: tuple[Section, ...]
    repeat: Repeat = "once"
    last_line: str | None = None  # One that ends every input, such as `0 0`.

    def read(self, text: str) -> list[Block] | None:
        """None if the lines do not fit."""
        lines = list(map(_words, _lines(text)))
        lines = lines if self.last_line is None else lines[:-1]
        try:
            count = _number(lines.pop(0), 0, alone=True) if self.repeat == "counted" else 1
            blocks: list[Block] = []
            while len(blocks) < count or (lines and self.repeat == "to the end"):
                blocks.append(self._take_block(lines))
        except (IndexError, ValueError):
            return None
        return None if lines else blocks

    def write(self, blocks: Sequence[Block]) -> str:
        """The text, with no line break after its last line."""
        lines = [" ".join(line) for block in blocks for section in block for line in section]
        first = [str(len(blocks))] if self.repeat == "counted" else []
        return "\n".join([*first, *lines, *([] if self.last_line is None else [self.last_line])])

    @property
    def counts(self) -> set[Count]:
        uses = (use for each in self.sections for use in (each.lines, each.tail, each.width))
        return {use for use in uses if isinstance(use, tuple)}

    @property
    def starts_with_count(self) -> bool:
        return self.repeat == "counted" or (0, 0) in self.counts

    def _take_block(self, lines: list[Line]) -> Block:
        block: Block = []
        for section in self.sections:
            if isinstance(section.lines, tuple):
                size = _number(block[section.lines[0]][0], section.lines[1])
            else:
                size = 1 if section.lines == "one" else len(lines)
            if not lines and size == 1 and block and block[-1] == [["0"]]:
                lines.append([])  # The line of a list with no items may be left out.
            block.append([lines.pop(0) for _ in range(size)])
        return block


def infer(texts: Sequence[str], answers: Sequence[str]) -> Layout:
    """The layout in which most numbers count something. By default, free lines of text."""
    heights = [len(answer.strip().splitlines()) for answer in answers]
    lasts = {_lines(text)[-1] for text in texts}
    varied = len({len(_lines(text)) for text in texts}) > 1
    last_line = min(lasts) if len(lasts) == 1 and varied and len(texts) > 2 else None
    best, best_merit = Layout((Section("rest", tail="any"),)), -1.0
    for layout in _layouts(last_line):
        inputs = list(itertools.takewhile(bool, map(layout.read, texts)))
        if len(inputs) < len(texts):
            continue
        sizes = [len(blocks or ()) for blocks in inputs]
        # Each block has its own answer, unlike the lines of one list.
        if layout.repeat != "once" and (
            len(set(sizes)) < 2 or any(map(int.__gt__, sizes, heights))
        ):
            continue
        layout = _with_lines(layout, [block for blocks in inputs for block in blocks or ()])
        merit = len(layout.counts) + {"once": 0, "counted": 1.5, "to the end": 0.5}[layout.repeat]
        merit -= sum(0.3 for each in layout.sections if each.lines == "rest")
        merit -= 0.05 * any(each.tail == "any" for each in layout.sections)
        merit += sum(0.2 for each in layout.sections if each.lines != "one" and each.width)
        if merit > best_merit:
            best, best_merit = layout, merit
    return best


def _layouts(last_line: str | None) -> Iterator[Layout]:
    plans: list[tuple[Section, ...]] = [(Section("one"),)]
    for plan in plans:
        counts = [
            (n, place) for n, each in enumerate(plan) if each.lines == "one" for place in range(3)
        ]
        if len(plan) < MOST_SECTIONS:
            plans += [(*plan, Section(lines)) for lines in ("one", *counts)]  # type: ignore[arg-type]
    for plan in plans:
        yield from (Layout(plan), Layout(plan, "counted"), Layout(plan, "to the end", last_line))
    for size in range(MOST_SECTIONS + 1, MOST_PLAIN_LINES):
        yield Layout((Section("one"),) * size)
    for size in (0, 1):
        yield Layout((*(Section("one"),) * size, Section("rest")), "once", last_line)


def _with_lines(layout: Layout, blocks: Sequence[Block]) -> Layout:
    """The layout, with each section's `head`, `tail` and `width` inferred."""
    sections: list[Section] = []
    for index, section in enumerate(layout.sections):
        rows = [(block, line) for block in blocks for line in block[index]]
        earlier = [n for n in range(index) if layout.sections[n].lines == "one"]
        counts = [(n, place) for n in earlier for place in range(4)]
        # Of two that are always equal, such as a square's sides, prefer the one not yet used.
        counts.sort(key=lambda count: count == section.lines)

        def fits(count: Count, sizes: list[int], rows: list[tuple[Block, Line]] = rows) -> bool:
            words = [_counter(block, line, count, len(sections)) for block, line in rows]
            return bool(rows) and words == [[str(size)] for size in sizes]

        options = [(head, count) for head in range(3) for count in counts]
        options += [(head, (index, place)) for head in (1, 2, 3) for place in range(head)]
        lengths = [len(line) for _, line in rows]
        tails = [
            (h, c)
            for h, c in options
            if any(n > h for n in lengths) and fits(c, [n - h for n in lengths])
        ]
        if set(lengths) == {1}:
            widths = [len(line[0]) for _, line in rows]
            width = next(
                (count for count in counts if max(widths) > 1 and fits(count, widths)), None
            )
            sections.append(section._replace(head=1, width=width))
        elif tails:
            sections.append(section._replace(head=tails[0][0], tail=tails[0][1]))
        elif len(set(lengths)) == 1:
            sections.append(section._replace(head=lengths[0]))
        else:
            sections.append(section._replace(tail="any"))
    return layout._replace(sections=tuple(sections))


def _counter(block: Block, line: Line, count: Count, section: int) -> list[str]:
    """The word that `count` names, as a list that is empty if there is none."""
    holder = line if count[0] == section else block[count[0]][0]
    return holder[count[1] : count[1] + 1]


def _words(line: str) -> Line:
    """Among numbers, a tab or a second space means nothing. In text it may matter."""
    return line.split() if re.fullmatch(r"[-\d.\s]*", line) else line.split(" ")


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.removesuffix("\n").split("\n")]


def _number(line: Line, place: int, alone: bool = False) -> int:
    if not re.fullmatch(r"\d{1,4}", line[place]) or (alone and len(line) > 1):
        raise ValueError(line)
    return int(line[place])
