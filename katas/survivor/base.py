"""A right but slow program for traps.yaml to edit. Each trap has lines of its own."""

import math

Cell = tuple[int, int]


def symbol(grid: list[str], r: int, c: int) -> str:
    return grid[r][c] if 0 <= r < len(grid) and 0 <= c < len(grid) else " "


def cells(grid: list[str], wanted: str) -> list[Cell]:
    return [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell in wanted]


def square(a: Cell, b: Cell) -> list[Cell]:
    down, across = b[0] - a[0], b[1] - a[1]
    return [a, b, (b[0] + across, b[1] - down), (a[0] + across, a[1] - down)]


def areas(grid: list[str], tribe: str) -> list[int]:
    wanted = [tribe] * 4  # For each corner, going round from the new student's.
    free = "*"
    ours = cells(grid, tribe)
    found = []
    # `new` says which corner of the square on `a` and `b` is the new student's.
    for a, b, new in [(a, b, new) for a in ours for b in ours for new in (2, 3)]:
        corners = square(a, b)
        down, across = corners[1][0] - a[0], corners[1][1] - a[1]
        if a != b and symbol(grid, *corners[new]) in free:
            others = (symbol(grid, *corners[(new + n) % 4]) == wanted[n] for n in (3, 1, 2))
            if all(others):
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
