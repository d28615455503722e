"""Inputs made from the visible ones, to test an explanation on or to show in their place."""

import random
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from grader.explain.shape import edits, properties
from grader.explain.shape.constraints import InputConstraints, is_number, words_of
from grader.explain.shape.layout import Block, infer
from grader.explain.shape.properties import Property
from grader.load.kata.cases import Case, Data, Input

COUNT = 48


class TextShape:
    def __init__(self, cases: Sequence[Case], dialogue: bool = False) -> None:
        self.dialogue = dialogue  # In one, what comes next depends on what was typed before.
        self.inputs = [case.input for case in cases]
        texts = [given.text() for given in self.inputs]
        self.layout = infer(texts, [case.answer.text() for case in cases])
        self._known = [self.read(given) for given in self.inputs]
        # Blocks are answered one by one, so a lone one is as valid as several.
        lone = [[block] for blocks in self._known for block in blocks]
        self.constraints = InputConstraints(self.layout, [*self._known, *lone])

    @property
    def certain(self) -> bool:
        """Whether an edited block is surely valid. Records and marked-up text have deeper rules."""
        for index, section in enumerate(self.layout.sections):
            if (
                section.lines != "one"
                and not section.width
                and (section.head > 1 or section.tail == "any")
            ):
                return False
            free_text = self.constraints.seen[index, section.head] if section.tail == "any" else []
            if any(re.search(r"[^\w.,!?]", word) for word in free_text if not is_number(word)):
                return False
        return not self.dialogue

    def read(self, given: Input) -> list[Block]:
        return self.layout.read(given.text()) or []

    def properties(self, given: Input) -> list[Property]:
        """An input has those of any of its blocks."""
        blocks = self.read(given)
        found = [each for block in blocks for each in self._properties(block)]
        several = ("several", "the input holds more than one problem to solve")
        return [*found, several] if len(blocks) > 1 else found

    def write(self, blocks: list[Block], like: Input) -> Input:
        """It ends its last line if `like` does, as that may be what a program trips on."""
        text = self.layout.write(blocks)
        ended = text + "\n" if like.text().endswith("\n") else text
        return like._replace(stdin=Data.of(ended.encode()))

    def smaller(self, given: Input) -> Iterator[Input]:
        blocks = self.read(given)
        if len(blocks) > 1 and not self.dialogue:
            half = len(blocks) // 2
            fewer = [*([block] for block in blocks), blocks[:half], blocks[half:]]
            fewer += [blocks[:n] + blocks[n + 1 :] for n in range(len(blocks))]
            yield from (self.write(some, given) for some in fewer)
        for n, block in enumerate(blocks if self.certain and len(blocks) <= 2 else ()):
            for edited in edits.smaller(self.constraints, block):
                if self.constraints.allow(new := [*blocks[:n], edited, *blocks[n + 1 :]]):
                    yield self.write(new, given)

    def variations(self) -> list[Input]:
        """Each is one block. They are the same on every machine."""
        rng = random.Random(0)
        starts = [
            (b, given)
            for given, blocks in zip(self.inputs, self._known, strict=True)
            for b in blocks
        ]
        starts.sort(key=lambda start: len(self.layout.write([start[0]])))
        starts = starts[: max(8, len(starts) * 3 // 4)]
        found: dict[Input, None] = {}
        known = {given.key for given in self.inputs}
        for _ in range(8 * COUNT if starts else 0):
            block, given = rng.choice(starts)
            # With deeper rules, real blocks are safer than edited ones, if there are enough.
            for _ in range(
                rng.choice((0, 1, 2, 3, 5, 8)) if self.certain or len(starts) < COUNT / 2 else 0
            ):
                edited = edits.changed(self.constraints, block, rng)
                block = edited if self.constraints.allow([edited]) else block
            if (made := self.write([block], given)).key not in known:
                found[made] = None
            if len(found) == COUNT:
                break
        return list(found)

    def _properties(self, block: Block) -> Iterator[Property]:
        layout, constraints = self.layout, self.constraints
        grids = [n for n, section in enumerate(layout.sections) if section.width]
        data = [
            (r, w)
            for r, w in words_of(layout, block)
            if r not in layout.counts and r[0] not in grids
        ]
        words = [word for _, word in data]
        if not (words or grids):
            yield "empty", "the input is empty, or its list is"
        if (
            len(words) == 1
            and any(section.tail != "none" or section.lines != "one" for section in layout.sections)
            and not grids
        ):
            yield "one", "there is only one value"
        yield from properties.of_numbers([Decimal(word) for word in words if is_number(word)])
        for role, word in data:
            if role in constraints.choices and not is_number(word):
                yield "word", f"the input has “{word}”"
        yield from properties.of_text(
            " ".join(
                word
                for role, word in data
                if role not in constraints.choices and not is_number(word)
            )
        )
        if any(re.match(r"0\d", word) for word in words):
            yield "zero", "a number starts with a 0"
        for index, (section, lines) in enumerate(zip(layout.sections, block, strict=True)):
            if not any(len(each[index]) > 1 for blocks in self._known for each in blocks):
                continue  # One row in every input is a list.
            if (
                section.lines != "one"
                and (section.width or isinstance(section.tail, tuple))
                and lines
            ):
                rows = [list(line[0]) if section.width else line for line in lines]
                yield from properties.of_grid(rows, symbols=bool(section.width))
