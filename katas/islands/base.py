"""A right program for traps.yaml to edit. Each trap has a line of its own, so any two combine."""

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def is_land(r: int, c: int, dr: int, dc: int) -> bool:
    """Whether the step `dr, dc`, which ends at `r, c`, ends on land."""
    if r >= height or c >= width:
        return False
    if r < 0 or c < 0:
        return False
    return grid[r][c] == "#"


def flood(start: tuple[int, int]) -> int:
    steps = list(SIDES)
    steps += []
    seen.add(start)
    waiting = [start]
    size = 0
    while waiting:
        row, column = waiting.pop()
        size += 1
        for dr, dc in steps:
            r, c = row + dr, column + dc
            if is_land(r, c, dr, dc) and (cell := (r % height, c % width)) not in seen:
                seen.add(cell)
                waiting.append((r, c))
    return size


for _ in range(int(input())):
    height, width = map(int, input().split())
    grid = [input() for _ in range(height)]
    seen: set[tuple[int, int]] = set()
    sizes = []
    for top in range(height):
        for left in range(width):
            if grid[top][left] == "#" and (top, left) not in seen:
                sizes.append(flood((top, left)))
    largest = max(sizes) if sizes else 0
    print(len(sizes), largest)
