"""A right program for traps.yaml to edit. Each trap has a line of its own, so any two combine."""

for _ in range(int(input())):
    h, w = map(int, input().split())
    town = [input() for _ in range(h)]
    blocked = {(r, c) for r in range(h) for c in range(w) if town[r][c] == "#"}
    unchecked: set[tuple[int, int]] = set()
    ways = [[0] * w for _ in range(h)]
    for r in range(h):
        for c in range(w):
            is_open = (r, c) not in blocked or (r, c) in unchecked
            if is_open and r == c == 0:
                ways[r][c] = 1
            elif is_open:
                ways[r][c] = (ways[r - 1][c] if r else 0) + (ways[r][c - 1] if c else 0)
            pass  # The first row and column may be filled by another rule here.
    paths = ways[-1][-1]
    trips = paths * paths
    stored = trips
    print(stored)
