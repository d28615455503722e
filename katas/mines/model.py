"""The inputs of `mines`: how to check, split, make, shrink and draw them."""

import random
from collections.abc import Iterator

from grader.kit import _, grids, ngettext
from grader.kit.counted import CountedGrids
from grader.kit.grids import Cell, Grid

SIDE = 20

INPUT = CountedGrids(SIDE, ".*")
read, write, split, join = INPUT.read, INPUT.write, INPUT.split, INPUT.join
validate = read


def shrink(part: str) -> Iterator[str]:
    return map(write, grids.simpler(read(part)[0]))


def random_field(rng: random.Random, height: int, width: int) -> Grid:
    return grids.random_grid(rng, height, width, {"*": 1, ".": rng.choice([1, 2, 5])})


def lone_mines(height: int, width: int) -> list[Grid]:
    """A field for each cell, with its only mine there."""
    empty = grids.blank_grid(height, width)
    return [grids.put(empty, {cell: "*"}) for cell in grids.cells(empty)]


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    def case(name: str, group: str, fields: list[Grid]) -> dict[str, str]:
        return {"name": name, "group": group, "input": write(*fields)}

    def some(count: int, least: int, most: int) -> list[Grid]:
        sizes = [(rng.randint(least, most), rng.randint(least, most)) for _ in range(count)]
        return [random_field(rng, *size) for size in sizes]

    yield case("one mine on each cell in turn", "edges", lone_mines(4, 5))
    yield case("random small fields", "whole fields", some(20, 1, 5))
    yield case("random large fields", "whole fields", some(5, 10, SIDE))
    yield case("thirty of the largest fields", "whole fields", some(30, SIDE, SIDE))


def probes(rng: random.Random) -> Iterator[str]:
    fields: list[Grid] = []
    for height, width in ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)):
        fields += grids.every_grid(height, width, ".*")
    for height, width in ((2, 3), (3, 2), (3, 3), (4, 4)):
        fields += lone_mines(height, width)
    for least, most, count in ((2, 4, 70), (3, 6, 60)):
        for _field in range(count):
            fields.append(random_field(rng, rng.randint(least, most), rng.randint(least, most)))
    return map(write, fields)


def counts(field: Grid) -> dict[Cell, int]:
    return {cell: len(grids.neighbours(field, cell, "*")) for cell in grids.cells(field, ".")}


def worked_example(field: Grid) -> tuple[dict[Cell, str], str]:
    """Marks for the map, and the sentence that goes with them."""
    mines, count = grids.cells(field, "*"), counts(field)
    if not mines:
        return {}, _("There are no mines, so every cell shows 0.")
    if not count:
        return {}, _("There is no empty cell, and a mine stays a mine.")
    if len(mines) == 1:
        marks = dict.fromkeys(grids.neighbours(field, mines[0]), "[]")
        return marks, _("Each cell marked [ ] touches the mine, so it shows 1. No other cell does.")
    busiest = max(count, key=lambda cell: count[cell])
    marks = {busiest: "[]", **dict.fromkeys(grids.neighbours(field, busiest, "*"), "()")}
    return marks, ngettext(
        "For example, the cell marked [ ] touches {count} mine, marked ( ).",
        "For example, the cell marked [ ] touches {count} mines, marked ( ).",
        count[busiest],
    )


def draw(part: str) -> str:
    [field] = read(part)
    digits = {cell: str(count) for cell, count in counts(field).items()}
    drawing = grids.draw(grids.put(field, digits), worked_example(field)[0])
    # Without its numbering, which is from 1 where the starter counts from 0.
    return "\n".join(line.partition("│")[2] for line in drawing.splitlines()[1:])


def explain(part: str) -> str:
    return worked_example(read(part)[0])[1]
