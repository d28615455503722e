import sys
from collections import deque

tokens = iter(sys.stdin.read().split())
for _ in range(int(next(tokens))):
    rows = int(next(tokens))
    cols = int(next(tokens))
    free = set()
    for r in range(rows):
        for c, ch in enumerate(next(tokens)):
            if ch == "S":
                start = (r, c)
            elif ch != "#":
                free.add((r, c))
            if ch == "T":
                goal = (r, c)
    print("start", start, "goal", goal)

    routes = deque([[start]])
    result = -1
    while routes:
        route = routes.popleft()
        if route[-1] == goal:
            result = len(route)
            break
        r, c = route[-1]
        options = [(r + 2, c + 1), (r + 2, c - 1), (r - 2, c + 1), (r - 2, c - 1),
                   (r + 1, c + 2), (r + 1, c - 2), (r - 1, c + 2), (r - 1, c - 2)]
        for cell in options:
            if cell in free:
                free.remove(cell)
                routes.append(route + [cell])
    print(result)
