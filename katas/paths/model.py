"""The inputs of `paths`: how to check, split, make, shrink and draw them.

Plain recursion is recognised by failing the large cases alone, so every other input must be quick
for it. Overflow must show on those inputs too: 46,341 paths make over 2^31 round trips.
"""

import random
from collections.abc import Iterator

from grader.kit import _, grids
from grader.kit.counted import CountedGrids
from grader.kit.grids import Grid

LARGEST = 15
WIDEST_DRAWING = 76

INPUT = CountedGrids(LARGEST, ".#")
read, write, split, join = INPUT.read, INPUT.write, INPUT.split, INPUT.join
validate = read


def blocked_ends(town: Grid) -> int:
    return [town[0][0], town[-1][-1]].count("#")


def shrink(part: str) -> Iterator[str]:
    """Never blocks home or the market, as the example would then seem to be about that."""
    [town] = read(part)
    return (write(t) for t in grids.simpler(town) if blocked_ends(t) <= blocked_ends(town))


def random_town(rng: random.Random, height: int, width: int, blocks: int, rim: bool = True) -> Grid:
    """Home and the market are left open. So are all the edges, unless `rim` is true."""
    town = grids.blank_grid(height, width)
    inner = [(r, c) for r in range(1, height - 1) for c in range(1, width - 1)]
    places = grids.cells(town)[1:-1] if rim else inner
    return grids.put(town, dict.fromkeys(rng.sample(places, min(blocks, len(places))), "#"))


def small_towns(rng: random.Random, count: int, most: int, rim: bool = True) -> list[Grid]:
    sizes = [(rng.randint(3, most), rng.randint(3, most)) for _ in range(count)]
    return [random_town(rng, h, w, rng.randint(1, h * w // 6), rim) for h, w in sizes]


def generate(rng: random.Random) -> Iterator[dict[str, object]]:
    def case(name: str, group: str, towns: list[Grid]) -> dict[str, object]:
        return {"name": name, "group": group, "input": write(*towns)}

    sizes = [(h, w) for h in range(2, 7) for w in range(2, 7)]
    yield case("small open towns", "open towns", [grids.blank_grid(*size) for size in sizes])
    yield case("random blocks away from the edges", "blocks", small_towns(rng, 30, 6, rim=False))
    yield case("random blocks anywhere", "edges", small_towns(rng, 30, 6))
    towns = [random_town(rng, LARGEST, LARGEST, blocks, rim=False) for blocks in (1, 3, 6)]
    yield {**case("three large towns", "big answers", towns), "large": True}
    for name, blocks in ("one block", 1), ("two blocks", 2):
        towns = [random_town(rng, LARGEST, LARGEST, blocks) for _ in range(30)]
        yield case(f"thirty of the largest towns, with {name} each", "speed", towns)


def probes(rng: random.Random) -> Iterator[str]:
    sizes = [(1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1)]
    towns = [town for size in sizes for town in grids.every_grid(*size, ".#")]
    for size in (2, 3), (3, 2), (3, 3), (3, 4):
        empty = grids.blank_grid(*size)
        towns += [empty, *(grids.put(empty, {cell: "#"}) for cell in grids.cells(empty))]
    towns.sort(key=blocked_ends)
    towns += small_towns(rng, 30, 5, rim=False) + small_towns(rng, 40, 6)
    # Those with big answers are spread out, so that no batch is slow for plain recursion.
    for size in (7, 8), (8, 9), (10, 10), (9, 12), (8, 13):
        towns += [grids.blank_grid(*size), *small_towns(rng, 14, 6)]
    return map(write, towns)


def table(town: Grid) -> list[list[int]]:
    """The paths to each cell, below a row and beside a column of zeros."""
    paths = [[0] * (len(town[0]) + 1) for _ in range(len(town) + 1)]
    for r, c in grids.cells(town, "."):
        paths[r + 1][c + 1] = paths[r][c + 1] + paths[r + 1][c] if r or c else 1
    return paths


def draw(part: str) -> str:
    [town] = read(part)
    paths = table(town)
    numbers = [
        ["#" if symbol == "#" else paths[r + 1][c + 1] for c, symbol in enumerate(row)]
        for r, row in enumerate(town)
    ]
    drawing = grids.draw(numbers, {(len(town) - 1, len(town[0]) - 1): "[]"})
    return drawing if max(map(len, drawing.splitlines())) <= WIDEST_DRAWING else ""


def explain(part: str) -> str:
    [town] = read(part)
    paths = table(town)[-1][-1]
    if town[0][0] == "#":
        return _("Home is blocked, so there is no trip.")
    if town[-1][-1] == "#":
        return _("The market is blocked, so there is no trip.")
    facts = [_("Each number counts the paths from home to its cell.")] if draw(part) else []
    if paths == 0:
        facts.append(_("No path reaches the market, so there is no trip."))
    else:
        facts.append(
            _(
                "Ways there times ways back: {paths} x {paths} = {trips}.",
                paths=paths,
                trips=paths * paths,
            )
        )
    return " ".join(facts)
