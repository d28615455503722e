"""A right but slow program for traps.yaml to edit. Each trap has lines of its own."""

import itertools
import math

Cell = tuple[int, int]


def symbol(grid: list[str], r: int, c: int) -> str:
    return grid[r][c] if 0 <= r < len(grid) and 0 <= c < len(grid) else " "


def square(a: Cell, b: Cell) -> list[Cell]:
    down, across = b[0] - a[0], b[1] - a[1]
    return [a, b, (b[0] + across, b[1] - down), (a[0] + across, a[1] - down)]


def areas(grid: list[str], tribe: str) -> list[int]:
    cells = list(itertools.product(range(len(grid)), repeat=2))
    ours = [(r, c) for r, c in cells if grid[r][c] == tribe]
    found = []
    for a, b in itertools.permutations(ours, 2):
        corners = square(a, b)
        down, across = corners[1][0] - a[0], corners[1][1] - a[1]
        symbols = [symbol(grid, r, c) for r, c in corners]
        if symbols.count(tribe) == 3 and "*" in symbols:
            found.append(down * down + across * across)
    return found


size = int(input())
while size != -1:
    grid = [input() for _ in range(size)]
    tribe = input()
    students = "".join(grid).count(tribe)
    found = areas(grid, tribe)
    print(math.floor(max(found)) if found else 0)
    size = int(input())
