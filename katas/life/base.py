"""A right program for traps.yaml to edit. Each trap has a line of its own, so any two combine."""

STEPS = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr != 0 or dc != 0]


def live_neighbours(old: list[list[str]], row: int, column: int) -> int:
    found = 0
    for dr, dc in STEPS:
        r, c = row + dr, column + dc
        if r < 0 or c < 0:
            continue
        if r < len(old) and c < len(old[0]) and old[r][c] == "#":
            found += 1
    return found


for _ in range(int(input())):
    h, w = map(int, input().split())
    old = [list(input()) for _ in range(h)]
    new = [["."] * w for _ in range(h)]
    for row in range(h):
        for column in range(w):
            alive = old[row][column] == "#"
            count = live_neighbours(old, row, column)
            lonely = count < 2
            crowded = count > 3
            born = count == 3
            lives = not (lonely or crowded) if alive else born
            cell = "#" if lives else "."
            new[row][column] = cell
    for cells in new:
        print("".join(cells))
