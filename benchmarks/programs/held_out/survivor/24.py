import sys


def at(grid, r, c):
    try:
        return grid[r][c]
    except IndexError:
        return "#"


def largest(grid, tribe):
    n = len(grid)
    mine = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == tribe]
    best = 0
    for r in range(n):
        for c in range(n):
            if grid[r][c] != "*":
                continue
            for y, x in mine:
                dy = y - r
                dx = x - c
                d = dy * dy + dx * dx
                if d > best and at(grid, r + dx, c - dy) == tribe and at(grid, y + dx, x - dy) == tribe:
                    best = d
    return best


lines = sys.stdin.read().split()
i = 0
while lines[i] != "-1":
    n = int(lines[i])
    print(largest(lines[i + 1:i + 1 + n], lines[i + 1 + n]))
    i += n + 2
