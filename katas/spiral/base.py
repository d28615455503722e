"""A right program for traps.yaml to edit. Each trap has a line of its own, so any two combine."""

Cell = tuple[int, int]


def lap(top: int, bottom: int, left: int, right: int) -> list[Cell]:
    """The cells round the edge of a rectangle, whose bounds are included."""
    east = [(top, c) for c in range(left, right + 1)]
    south = [(r, right) for r in range(top + 1, bottom + 1)]
    west = [(bottom, c) for c in range(right - 1, left - 1, -1)]
    north = [(r, left) for r in range(bottom - 1, top, -1)]
    west, north = west[:], north[:]
    has_rows, has_columns = top < bottom, left < right
    return east + south + west * has_rows + north * has_columns


for _ in range(int(input())):
    h, w = map(int, input().split())
    grid = [input().split() for _ in range(h)]
    top, bottom, left, right = 0, h - 1, 0, w - 1
    cells: list[Cell] = []
    while top <= bottom and left <= right:
        cells += lap(top, bottom, left, right)
        top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
    numbers = [grid[r][c] for r, c in cells]
    print(*numbers)
