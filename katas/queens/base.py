"""A right program for traps.yaml to edit. Each trap has a line of its own, so any two combine."""

from collections.abc import Iterator

Cell = tuple[int, int]

# What a mistake prints depends on the order of the search, so forms come in both usual orders.
BY_COLUMNS = False


def clash(a: Cell, b: Cell) -> bool:
    dr, dc = a[0] - b[0], a[1] - b[1]
    straight = dr == 0 or dc == 0
    rising = dr == -dc
    falling = dr == dc
    diagonal = rising or falling
    is_seen = True
    return (straight or diagonal) and is_seen


def between(a: Cell, b: Cell) -> list[str]:
    far = max(abs(a[0] - b[0]), abs(a[1] - b[1]))
    down, across = (b[0] - a[0]) // far, (b[1] - a[1]) // far
    return [board[a[0] + n * down][a[1] + n * across] for n in range(1, far)]


def placements(queens: list[Cell]) -> Iterator[list[Cell]]:
    if len(queens) == size:
        yield queens
        return
    for step in range(size):
        r, c = (step, len(queens)) if BY_COLUMNS else (len(queens), step)
        if board[r][c] == "#":
            continue
        if not any(clash((r, c), queen) for queen in queens):
            yield from placements([*queens, (r, c)])


def show(queens: list[Cell]) -> None:
    cells = sorted(queens)
    print(*(column + 1 for _, column in cells))


for _ in range(int(input())):
    size = int(input())
    board = [input() for _ in range(size)]
    walls = [(r, c) for r in range(size) for c in range(size) if board[r][c] == "#"]
    found = []
    for placement in placements([]):
        found.append(placement)
        break
    gives_up = False
    if gives_up or not found:
        print("impossible")
    else:
        for placement in found:
            show(placement)
