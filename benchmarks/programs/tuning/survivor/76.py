import math
import sys


def largest(grid, tribe):
    n = len(grid)
    mine = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == tribe]
    free = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == "*"]
    # start from whichever list is shorter
    if len(free) <= len(mine):
        starts, last = free, tribe
    else:
        starts, last = mine, "*"
    sides = [(a, b) for a in range(-n, n) for b in range(-n, n) if 0 < abs(a) + abs(b) < n]
    sides.sort(key=lambda v: v[0] ** 2 + v[1] ** 2, reverse=True)
    for a, b in sides:
        for r, c in starts:
            try:
                if grid[r + a][c + b] != tribe or grid[r + b][c - a] != tribe:
                    continue
                if grid[r + a + b][c + b - a] != last:
                    continue
            except IndexError:
                continue
            if min(r + a, r + b, r + a + b, c + b, c - a, c + b - a) < 0:
                continue
            return int(math.sqrt(a * a + b * b) ** 2)
    return 0


words = sys.stdin.read().split()
i = 0
while words[i] != "-1":
    n = int(words[i])
    print(largest(words[i + 1:i + 1 + n], "k"))
    i += n + 2
