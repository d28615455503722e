"""The inputs of `spiral`: how to check, split, make, shrink and draw them."""

import itertools
import random
from collections.abc import Iterable, Iterator

from grader.kit import _
from grader.kit.grids import Cell
from grader.kit.lines import Lines, join_counted, text_of

Table = list[list[int]]

SIDE = 15
MOST = 99
ARROWS = {(0, 1): "→", (1, 0): "↓", (0, -1): "←", (-1, 0): "↑"}

join = join_counted


def read(text: str) -> list[Table]:
    lines = Lines(text)

    def row(width: int) -> list[int]:
        words = lines.line(_("a row")).split(" ")
        lines.require(len(words) == width, _("a row must have {width} numbers", width=width))
        return [lines.number(word, _("a cell"), 0, MOST) for word in words]

    tables = []
    for _table in range(lines.numbers(t=(1, 30))[0]):
        height, width = lines.numbers(h=(1, SIDE), w=(1, SIDE))
        tables.append([row(width) for _row in range(height)])
    lines.end()
    return tables


def write(*tables: Table) -> str:
    lines = [str(len(tables))]
    for table in tables:
        lines += [f"{len(table)} {len(table[0])}", *(" ".join(map(str, row)) for row in table)]
    return text_of(*lines)


def validate(text: str) -> None:
    read(text)


def split(text: str) -> list[str]:
    return [write(table) for table in read(text)]


def filled(height: int, width: int, numbers: Iterable[int]) -> Table:
    rest = iter(numbers)
    return [[next(rest) for _ in range(width)] for _ in range(height)]


def numbered(height: int, width: int) -> Table:
    """1, 2, 3 and so on in reading order, which is the easiest grid to follow."""
    return filled(height, width, itertools.cycle(range(1, MOST + 1)))


def random_table(rng: random.Random, height: int, width: int, most: int = MOST) -> Table:
    return filled(height, width, rng.choices(range(most + 1), k=height * width))


def shapes(height: int, width: int) -> list[tuple[int, int]]:
    """Every size up to this one, the smallest first."""
    sizes = itertools.product(range(1, height + 1), range(1, width + 1))
    return sorted(sizes, key=lambda size: size[0] * size[1])


def shrink(part: str) -> Iterator[str]:
    [table] = read(part)
    height, width = len(table), len(table[0])
    yield from (write(numbered(*size)) for size in shapes(height, width))
    # The numbers themselves may matter.
    for r in range(height) if height > 1 else ():
        yield write(table[:r] + table[r + 1 :])
    for c in range(width) if width > 1 else ():
        yield write([row[:c] + row[c + 1 :] for row in table])


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    def case(name: str, group: str, tables: list[Table]) -> dict[str, str]:
        return {"name": name, "group": group, "input": write(*tables)}

    yield case("squares from 5 x 5 to 9 x 9", "squares", [numbered(n, n) for n in range(5, 10)])
    yield case("every shape up to 5 x 6", "rectangles", [numbered(*size) for size in shapes(5, 6)])
    thin = [size for n in (1, 2, 3) for size in ((n, SIDE), (SIDE, n))]
    yield case("long, thin grids", "rectangles", [numbered(*size) for size in thin])
    for name, count, least, most in (
        ("random small grids", 15, 1, 6),
        ("random large grids", 10, 8, SIDE),
        ("thirty of the largest grids", 30, SIDE, SIDE),
    ):
        sizes = [(rng.randint(least, most), rng.randint(least, most)) for _ in range(count)]
        yield case(name, "any grid", [random_table(rng, *size) for size in sizes])


def probes(rng: random.Random) -> Iterator[str]:
    tables = [numbered(*size) for size in shapes(8, 8)]
    for h, w in shapes(6, 6):
        tables.append(filled(h, w, rng.sample(range(MOST + 1), h * w)))
    for most in (3, 20):
        tables += [random_table(rng, *size, most) for size in shapes(5, 5)]
    return map(write, tables)


def walk(table: Table) -> list[Cell]:
    unvisited = set(itertools.product(range(len(table)), range(len(table[0]))))
    path, (r, c), (dr, dc) = [], (0, -1), (0, 1)
    while unvisited:
        if (r + dr, c + dc) not in unvisited:
            dr, dc = dc, -dr
        r, c = r + dr, c + dc
        unvisited.remove((r, c))
        path.append((r, c))
    return path


def draw(part: str) -> str:
    [table] = read(part)
    canvas = [[" ", " "] * len(table[0]) for _ in range(2 * len(table) - 1)]
    path = walk(table)
    for r, c in path:
        canvas[2 * r][2 * c] = str(table[r][c])
    for (r, c), (next_r, next_c) in itertools.pairwise(path):
        canvas[r + next_r][c + next_c] = ARROWS[next_r - r, next_c - c]
    digits = len(str(max(map(max, table))))
    lines = (
        " ".join(piece if n % 2 else piece.rjust(digits) for n, piece in enumerate(row))
        for row in canvas
    )
    return "\n".join(line.rstrip() for line in lines)


def explain(part: str) -> str:
    [table] = read(part)
    path = walk(table)
    if len(path) == 1:
        return _("The spiral starts and ends on the only cell.")
    r, c = path[-1]
    return _(
        "Follow the arrows from the top left. They visit each of the {count} cells once, "
        "and end on {last}.",
        count=len(path),
        last=table[r][c],
    )
