"""The inputs of `life`: how to check, split, make, shrink and draw them."""

import random
from collections.abc import Iterator

from grader.kit import _, grids
from grader.kit.counted import CountedGrids
from grader.kit.grids import Cell, Grid

SIDE = 20

INPUT = CountedGrids(SIDE, ".#")
read, write, split, join = INPUT.read, INPUT.write, INPUT.split, INPUT.join
validate = read


def shrink(part: str) -> Iterator[str]:
    return map(write, grids.simpler(read(part)[0]))


def random_grids(rng: random.Random, count: int, least: int, most: int) -> list[Grid]:
    sizes = [(rng.randint(least, most), rng.randint(least, most)) for _ in range(count)]
    return [grids.random_grid(rng, *size, {"#": 2, ".": rng.randint(1, 4)}) for size in sizes]


def every_count(rng: random.Random, middle: str) -> list[Grid]:
    """The middle cell of a 3 x 3 grid with each number of live neighbours."""
    grid = grids.put(grids.blank_grid(3, 3), {(1, 1): middle})
    around = grids.neighbours(grid, (1, 1))
    return [grids.put(grid, dict.fromkeys(rng.sample(around, n), "#")) for n in range(9)]


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    def case(name: str, group: str, worlds: list[Grid]) -> dict[str, str]:
        return {"name": name, "group": group, "input": write(*worlds)}

    yield case("a live cell with 0 to 8 neighbours", "rules", every_count(rng, "#"))
    yield case("a dead cell with 0 to 8 neighbours", "rules", every_count(rng, "."))
    yield case("every 2 x 2 grid", "edges", list(grids.every_grid(2, 2, ".#")))
    yield case("random small grids", "whole grids", random_grids(rng, 20, 2, 5))
    yield case("random large grids", "whole grids", random_grids(rng, 4, 10, SIDE))
    yield case("thirty of the largest grids", "whole grids", random_grids(rng, 30, SIDE, SIDE))


def probes(rng: random.Random) -> Iterator[str]:
    worlds: list[Grid] = []
    for height, width in ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)):
        worlds += grids.every_grid(height, width, ".#")
    worlds += random_grids(rng, 40, 2, 3) + every_count(rng, "#") + every_count(rng, ".")
    return map(write, worlds + random_grids(rng, 50, 3, 4) + random_grids(rng, 40, 4, 6))


def count(grid: Grid, cell: Cell) -> int:
    return len(grids.neighbours(grid, cell, "#"))


def changes(grid: Grid) -> dict[Cell, str]:
    """The new symbol of each cell that dies or is born."""
    deaths = {cell: "." for cell in grids.cells(grid, "#") if count(grid, cell) not in (2, 3)}
    return deaths | {cell: "#" for cell in grids.cells(grid, ".") if count(grid, cell) == 3}


def draw(part: str) -> str:
    [grid] = read(part)
    marks = dict.fromkeys(changes(grid), "[]")
    counts = [[count(grid, (r, c)) for c in range(len(row))] for r, row in enumerate(grid)]
    return grids.beside(
        _("now") + "\n" + grids.draw(grid, marks),
        _("live neighbours") + "\n" + grids.draw(counts, marks),
        _("after the step") + "\n" + grids.draw(grids.put(grid, changes(grid)), marks),
    )


def explain(part: str) -> str:
    [grid] = read(part)
    changed, live = changes(grid), grids.cells(grid, "#")

    def numbers(cells: list[Cell]) -> str:
        first, *others = map(str, sorted({count(grid, cell) for cell in cells}))
        for other in others:
            first = _("{one} or {other}", one=first, other=other)
        return first

    facts = [_("The cells marked [ ] change.") if changed else _("Nothing changes.")]
    if dying := [cell for cell in live if cell in changed]:
        facts.append(_("A live cell dies on a count of {counts}.", counts=numbers(dying)))
    if surviving := [cell for cell in live if cell not in changed]:
        facts.append(_("A live cell survives on a count of {counts}.", counts=numbers(surviving)))
    if grids.cells(grid, "."):
        facts.append(_("A dead cell is born only on a count of 3."))
    return " ".join(facts)
