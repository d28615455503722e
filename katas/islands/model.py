"""The inputs of `islands`: how to check, split, make, shrink and draw them."""

import random
import string
from collections.abc import Iterator

from grader.kit import _, grids, ngettext
from grader.kit.counted import CountedGrids
from grader.kit.grids import Cell, Grid

SIDE = 50
LARGEST_DRAWN = 12

INPUT = CountedGrids(SIDE, ".#")
read, write, split, join = INPUT.read, INPUT.write, INPUT.split, INPUT.join
validate = read


def shrink(part: str) -> Iterator[str]:
    return map(write, grids.simpler(read(part)[0]))


def random_map(rng: random.Random, least: int, most: int, land: float) -> Grid:
    height, width = rng.randint(least, most), rng.randint(least, most)
    return grids.random_grid(rng, height, width, {"#": land, ".": 1 - land})


def moated(grid: Grid) -> Grid:
    """The map with water all round it, where mistakes at the edges cannot show."""
    water = "." * (len(grid[0]) + 2)
    return [water, *(f".{row}." for row in grid), water]


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    def case(name: str, group: str, maps: list[Grid]) -> dict[str, str]:
        return {"name": name, "group": group, "input": write(*maps)}

    def some(count: int, least: int, most: int, land: float) -> list[Grid]:
        return [random_map(rng, least, most, land) for _ in range(count)]

    yield case("random maps with water all round", "joining", [*map(moated, some(20, 3, 5, 0.55))])
    yield case("random narrow maps", "edges", some(30, 1, 3, 0.7))
    yield case("random small maps", "everything", some(30, 2, 6, 0.5))
    yield case("random middling maps", "everything", some(12, 7, 12, 0.45))
    bends = ["#" * SIDE, "#".rjust(SIDE, "."), "#" * SIDE, "#".ljust(SIDE, ".")]
    yield case("one long winding island", "large maps", [(bends * SIDE)[:SIDE]])
    chequered = [("#." * SIDE)[r % 2 :][:SIDE] for r in range(SIDE)]
    yield case("as many islands as will fit", "large maps", [chequered])
    largest = [random_map(rng, SIDE, SIDE, land / 100) for land in range(42, 102, 2)]
    yield case("thirty of the largest maps", "large maps", largest)


def probes(rng: random.Random) -> Iterator[str]:
    shapes = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3))
    maps = [grid for shape in shapes for grid in grids.every_grid(*shape, "#.")]
    # One map of water is enough: a program that crashes on it loses the whole batch.
    maps = [["."], *(grid for grid in maps if grids.cells(grid, "#"))]
    later = [moated(random_map(rng, 2, 4, 0.65)) for _ in range(60)]
    for least, most, count in ((3, 4, 90), (4, 6, 90), (7, 9, 15)):
        later += [random_map(rng, least, most, 0.55) for _ in range(count)]
    return map(write, maps + [grid for grid in later if grids.cells(grid, "#")])


def islands(grid: Grid) -> list[list[Cell]]:
    left = set(grids.cells(grid, "#"))
    found = []
    while left:
        island = [min(left)]
        left.remove(island[0])
        for r, c in island:
            beside = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            left -= beside
            island += beside
        found.append(island)
    return found


def is_drawn(grid: Grid) -> bool:
    fits = max(len(grid), len(grid[0])) <= LARGEST_DRAWN
    return fits and len(islands(grid)) <= len(string.ascii_lowercase)


def draw(part: str) -> str:
    [grid] = read(part)
    if not is_drawn(grid):
        return ""
    found = islands(grid)
    letters = {cell: string.ascii_lowercase[n] for n, each in enumerate(found) for cell in each}
    return grids.draw(grids.put(grid, letters))


def explain(part: str) -> str:
    [grid] = read(part)
    sizes = [len(island) for island in islands(grid)]
    if not sizes:
        return _("There is no land, so both numbers are 0.")
    if not is_drawn(grid):
        return ""
    if len(sizes) == 1:
        return ngettext(
            "There is one island, a, and it has {count} cell.",
            "There is one island, a, and it has {count} cells.",
            sizes[0],
        )
    lettering = _(
        "Each of the {count} islands has its own letter, and no two share a side.", count=len(sizes)
    )
    largest = ngettext(
        "None is larger than {letter}, which has {count} cell.",
        "None is larger than {letter}, which has {count} cells.",
        max(sizes),
        letter=string.ascii_lowercase[sizes.index(max(sizes))],
    )
    return f"{lettering} {largest}"
