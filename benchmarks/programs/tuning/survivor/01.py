import math
import sys

tokens = sys.stdin.read().split()
i = 0
while tokens[i] != '-1':
    n = int(tokens[i])
    rows = tokens[i + 1:i + 1 + n]
    team = tokens[i + 1 + n]
    i += n + 2
    own = set()
    empty = set()
    for y in range(n):
        for x in range(n):
            if rows[y][x] == team:
                own.add((x, y))
            elif rows[y][x] == '*':
                empty.add((x, y))
    areas = set()
    for x1, y1 in own:
        for x2, y2 in own:
            dx, dy = x2 - x1, y2 - y1
            third = (x2 - dy, y2 + dx)
            if third in own:
                fourth = (x1 - dy, y1 + dx)
                if fourth in empty:
                    side = math.sqrt(dx ** 2 + dy ** 2)
                    areas.add(int(side * side))
    print(max(areas, default=0))
