"""Smaller blocks, and randomly changed ones, whose counts still match."""

import copy
import random
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from grader.explain.shape.constraints import InputConstraints, Role
from grader.explain.shape.layout import Block, Count, Layout
from grader.numerals import is_number

Place = tuple[int, int, int]  # A word's section, line and place in that line.
Extent = Count | tuple[int] | Place  # A counted list, a section's lines or a line's tail.


def smaller(constraints: InputConstraints, block: Block) -> Iterator[Block]:
    """Blocks with fewer items or simpler words, the boldest change first."""
    layout = constraints.layout
    for share in (2, 4, 0):
        for extent, size in _extents(layout, block).items():
            step = size // share if share else 1
            if step > 1 or not share:
                for start in range(0, size, step):
                    kept = [n for n in range(size) if not start <= n < start + step]
                    yield _keeping(layout, block, extent, kept)
    for place, role, word in _words(layout, block):
        yield from (_with_word(block, place, new) for new in _simpler(constraints, role, word))


def changed(constraints: InputConstraints, block: Block, rng: random.Random) -> Block:
    layout, dice = constraints.layout, rng.random()
    extents = [each for each in _extents(layout, block).items() if each[1]]
    words = list(_words(layout, block))
    if extents and (dice < 0.3 or not words):
        extent, size = rng.choice(extents)
        kept = rng.choices(range(size), k=max(0, size + rng.choice((-2, -1, -1, 1, 1))))
        return _keeping(
            layout, block, extent, kept if dice < 0.1 else rng.sample(range(size), size - 1)
        )
    if not words:
        return block
    (place, role, word), (other_place, _, other) = rng.choice(words), rng.choice(words)
    if dice < 0.45 and is_number(word) and is_number(other):
        return _with_word(_with_word(block, place, other), other_place, word)
    return _with_word(block, place, _another(constraints, role, word, other, rng))


def _extents(layout: Layout, block: Block) -> dict[Extent, int]:
    found: dict[Extent, int] = {}
    for index, (section, lines) in enumerate(zip(layout.sections, block, strict=True)):
        for use in (section.lines, section.tail, section.width):
            if isinstance(use, tuple) and use[0] != index:
                # A case with none of these lines need not have their count either.
                counter = "".join(block[use[0]][0][use[1] : use[1] + 1])
                found |= {use: int(counter)} if counter.isdecimal() else {}
        if section.lines == "rest":
            found[index,] = len(lines)
        if section.tail == "any" or section.tail[0] == index:
            found |= {
                (index, n, section.head): len(line) - section.head for n, line in enumerate(lines)
            }
    return found


def _keeping(layout: Layout, block: Block, extent: Extent, kept: list[int]) -> Block:
    """The block with only the `kept` lines, words or letters of the extent."""

    def pick(items: Any) -> list[Any]:
        return [copy.copy(items[n]) for n in kept]

    block = copy.deepcopy(block)
    for index, section in enumerate(layout.sections):
        if extent in (section.lines, (index,)):
            block[index] = pick(block[index])
        for n, line in enumerate(block[index]):
            if extent in (section.tail, (index, n, section.head)):
                line[section.head :] = pick(line[section.head :])
                if isinstance(section.tail, tuple) and section.tail[0] == index:
                    line[section.tail[1]] = str(len(kept))
            if extent == section.width:
                line[0] = "".join(pick(line[0]))
    if len(extent) == 2:
        block[extent[0]][0][extent[1]] = str(len(kept))
    return block


def _words(layout: Layout, block: Block) -> Iterator[tuple[Place, Role, str]]:
    """Every word that is not a count."""
    counts = layout.counts
    for index, (section, lines) in enumerate(zip(layout.sections, block, strict=True)):
        for row, line in enumerate(lines):
            for n, word in enumerate(line):
                if (role := (index, min(n, section.head))) not in counts:
                    yield (index, row, n), role, word


def _with_word(block: Block, place: Place, word: str) -> Block:
    block = copy.deepcopy(block)
    block[place[0]][place[1]][place[2]] = word
    return block


def _simpler(constraints: InputConstraints, role: Role, word: str) -> list[str]:
    if constraints.layout.sections[role[0]].width:
        [(blank, _)] = constraints.symbols[role].most_common(1)
        return [word[:n] + blank + word[n + 1 :] for n in range(len(word)) if word[n] != blank]
    if role in constraints.choices:
        return []
    if not is_number(word):
        return [word[:n] + word[n + 1 :] for n in range(len(word)) if _may_change(word, n)]
    whole = int(Decimal(word))
    least = min((each for each in constraints.seen[role] if is_number(each)), key=_size)
    steps = (
        0,
        1,
        -1,
        2,
        least,
        whole,
        int(whole / 10),
        int(whole / 2),
        whole - (1 if whole > 0 else -1),
    )
    return [new for new in dict.fromkeys(map(str, steps)) if _size(new) < _size(word)]


def _another(
    constraints: InputConstraints, role: Role, word: str, other: str, rng: random.Random
) -> str:
    seen = constraints.seen[role]
    is_grid = constraints.layout.sections[role[0]].width
    if role in constraints.choices and not is_grid:
        return rng.choice(seen)
    if is_number(word) and not is_grid and len(word) < 18:
        values = [int(Decimal(each)) for each in (rng.choice(seen), word) if is_number(each)]
        near = rng.randint(min(values) - 2, max(values) + 2)
        zeros = sum(values[0] % step == 0 for step in (10, 100))
        as_round, small = round(near, -zeros), rng.randint(-3, 12)
        return str(rng.choice((near, near, as_round, as_round, small, 0, other, rng.choice(seen))))
    places = [n for n in range(len(word)) if is_grid or _may_change(word, n)]
    if not places:
        return rng.choice(seen)
    n, symbols = rng.choice(places), "".join(seen)
    new = rng.choice(symbols if is_grid else [each for each in symbols if each.isalnum()])
    if is_grid or is_number(word):
        return word[:n] + new + word[n + 1 :]
    return rng.choice(
        (
            word[:n] + rng.choice(("", new, word[n] + new)) + word[n + 1 :],
            rng.choice(seen),
            word[::-1],
        )
    )


def _may_change(word: str, place: int) -> bool:
    """Punctuation may be structure, such as a bracket, so it is left alone."""
    return word[place].isalnum() and len(word) > 1


def _size(number: str) -> tuple[int, Decimal]:
    return len(number), abs(Decimal(number))
