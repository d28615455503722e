import sys


def between(y, x, dy, dx):
    n = max(abs(dy), abs(dx))
    return [(y + dy * i // n, x + dx * i // n) for i in range(1, n)]


def hits(pos, src, dst):
    dy, dx = dst[0] - src[0], dst[1] - src[1]
    empty = all(p not in pos for p in between(src[0], src[1], dy, dx))
    t = pos[src]
    if t == "K":
        return dy in (-1, 0, 1) and dx in (-1, 0, 1)
    elif t == "N":
        return abs(dy) + abs(dx) == 3
    elif t == "R":
        return (dy == 0 or dx == 0) and empty
    elif t == "B":
        return abs(dx) == abs(dy) and empty
    else:
        return dy == 0 or dx == 0 or abs(dy) == abs(dx) and empty


lines = sys.stdin.read().splitlines()
at = 1
for _ in range(int(lines[0])):
    h = int(lines[at].split()[0])
    rows = lines[at + 1:at + 1 + h]
    at += h + 1
    pos = {(y, x): ch for y, row in enumerate(rows) for x, ch in enumerate(row) if ch != "."}
    attacked = {b for a in pos for b in pos if a != b and hits(pos, a, b)}
    print(len(pos) - len(attacked))
