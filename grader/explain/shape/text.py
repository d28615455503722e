"""The shape of standard input: its blocks of lines are measured and edited."""

import random
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from grader.explain.shape import edits, properties
from grader.explain.shape.constraints import InputConstraints, words_of
from grader.explain.shape.engine import COUNT, Shape
from grader.explain.shape.layout import Block, infer
from grader.explain.shape.properties import Property
from grader.load.kata.cases import Case, Data, Input
from grader.numerals import is_number


class Problem(NamedTuple):
    block: Block
    origin: Input


class TextShape(Shape[Problem]):
    def __init__(self, cases: Sequence[Case], dialogue: bool = False) -> None:
        self.dialogue = dialogue  # In one, what comes next depends on what was typed before.
        texts = [case.input.text() for case in cases]
        self.layout = infer(texts, [case.answer.text() for case in cases])
        self._visible = [self.read(case.input) for case in cases]
        # Blocks are answered one by one, so a lone one is as valid as several.
        lone = [[block] for blocks in self._visible for block in blocks]
        self.constraints = InputConstraints(self.layout, [*self._visible, *lone])
        self.certain = self._is_certain()
        self.known = {case.input.key for case in cases}
        pairs = zip(cases, self._visible, strict=True)
        problems = [Problem(block, case.input) for case, blocks in pairs for block in blocks]
        problems.sort(key=lambda each: len(self.layout.write([each.block])))
        self.starts = problems[: max(8, len(problems) * 3 // 4)]

    def _is_certain(self) -> bool:
        """Records, dialogues and text with punctuation may have rules that cannot be measured."""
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
        """An input has the properties of all its blocks."""
        blocks = self.read(given)
        found = [each for block in blocks for each in self._properties(block)]
        return [*found, Property("several")] if len(blocks) > 1 else found

    def write(self, blocks: list[Block], like: Input) -> Input:
        """The last line ends in a line break only if `like`'s does, as a program may trip on it."""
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

    def _edit_count(self, problem: Problem, rng: random.Random) -> int:
        # With hidden rules, real blocks are safer than edited ones, if there are enough.
        may_edit = self.certain or len(self.starts) < COUNT / 2
        return rng.choice((0, 1, 2, 3, 5, 8)) if may_edit else 0

    def _edited(self, problem: Problem, rng: random.Random) -> Problem:
        return problem._replace(block=edits.changed(self.constraints, problem.block, rng))

    def _allows(self, problem: Problem) -> bool:
        return self.constraints.allow([problem.block])

    def _as_input(self, problem: Problem) -> Input:
        return self.write([problem.block], problem.origin)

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
            yield Property("empty/input")
        if (
            len(words) == 1
            and any(section.tail != "none" or section.lines != "one" for section in layout.sections)
            and not grids
        ):
            yield Property("one/value")
        yield from properties.of_numbers([Decimal(word) for word in words if is_number(word)])
        for role, word in data:
            if role in constraints.choices and not is_number(word):
                yield Property("word", word)
        yield from properties.of_text(
            " ".join(
                word
                for role, word in data
                if role not in constraints.choices and not is_number(word)
            )
        )
        if any(re.match(r"0\d", word) for word in words):
            yield Property("zero/leading")
        for index, (section, lines) in enumerate(zip(layout.sections, block, strict=True)):
            if not any(len(each[index]) > 1 for blocks in self._visible for each in blocks):
                continue  # One row in every input is a list.
            if (
                section.lines != "one"
                and (section.width or isinstance(section.tail, tuple))
                and lines
            ):
                rows = [list(line[0]) if section.width else line for line in lines]
                yield from properties.of_grid(rows, symbols=bool(section.width))
