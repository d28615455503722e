"""A right program for traps.yaml to edit. Each trap has a line of its own, so any two combine."""

STEPS = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)]
STEPS = [(dr, dc) for dr, dc in STEPS if abs(dr) + abs(dc) <= 2]
STEPS = [(dr, dc) for dr, dc in STEPS if max(dr, dc) <= 1]
STEPS = [step for step in STEPS if step != (2, 2)]


def mines_near(field: list[str], row: int, column: int) -> int:
    height, width = len(field), len(field[0])
    found = 0
    for dr, dc in STEPS:
        r, c = row + dr, column + dc
        if r < 0 or c < 0:
            continue
        if r >= height or c >= width:
            continue
        if field[r][c] == "*":
            found += 1
    return found


for _ in range(int(input())):
    h, w = map(int, input().split())
    field = [input() for _ in range(h)]
    count = 0
    for row in range(h):
        line = ""
        for column in range(w):
            count = 0  # For each cell.
            if field[row][column] != ".":
                line += "*"
            else:
                count += mines_near(field, row, column)
                line += str(count)
        print(line)
