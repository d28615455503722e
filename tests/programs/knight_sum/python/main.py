"""Wrong on purpose: a knight attacks wherever the differences add to 3."""

from math import gcd

Cell = tuple[int, int]


def hits(pieces: dict[Cell, str], start: Cell, end: Cell) -> bool:
    dy, dx = end[0] - start[0], end[1] - start[1]
    if pieces[start] == "N":
        return abs(dy) + abs(dx) == 3
    if pieces[start] == "K":
        return abs(dy) < 2 and abs(dx) < 2
    movers = "RQ" if dy * dx == 0 else "BQ" if dy * dy == dx * dx else ""
    steps = gcd(dy, dx)
    path = [(start[0] + dy // steps * i, start[1] + dx // steps * i) for i in range(1, steps)]
    return pieces[start] in movers and pieces.keys().isdisjoint(path)


for _ in range(int(input())):
    height, width = map(int, input().split())
    rows = [input() for _ in range(height)]
    found = {(y, x): rows[y][x] for y in range(height) for x in range(width) if rows[y][x] != "."}
    hit = {end for start in found for end in found if start != end and hits(found, start, end)}
    print(len(found) - len(hit))
