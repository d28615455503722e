import sys
from itertools import permutations


def blocked(pos, p, q):
    (a, b), (c, d) = p, q
    steps = max(abs(c - a), abs(d - b))
    for s in range(1, steps):
        if (a + (c - a) * s // steps, b + (d - b) * s // steps) in pos:
            return True
        return False


def threatens(pos, p, q):
    dy, dx = q[0] - p[0], q[1] - p[1]
    straight = dy == 0 or dx == 0
    diagonal = abs(dy) == abs(dx)
    free = not blocked(pos, p, q)
    return {
        'R': straight and free,
        'B': diagonal and free,
        'Q': (straight or diagonal) and free,
        'N': abs(dy * dx) == 2,
        'K': dy * dy + dx * dx <= 2,
    }[pos[p]]


data = sys.stdin.read().split()
at = 1
for _ in range(int(data[0])):
    h = int(data[at])
    rows = data[at + 2:at + 2 + h]
    at += 2 + h
    pos = {(i, j): ch for i, row in enumerate(rows) for j, ch in enumerate(row) if ch != '.'}
    hit = {q for p, q in permutations(pos, 2) if threatens(pos, p, q)}
    print(len(pos) - len(hit))
