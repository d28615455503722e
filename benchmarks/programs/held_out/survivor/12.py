import sys


def shift(mask, by):
    return mask >> by if by >= 0 else mask << -by


def best_area(n, rows, tribe):
    own = [sum(1 << c for c in range(n) if row[c] == tribe) for row in rows]
    free = [sum(1 << c for c in range(n) if row[c] == '*') for row in rows]
    best = -1
    for a in range(n):
        for b in range(1, n - a):
            area = a * a + b * b
            if area <= best:
                continue
            for r in range(n - a - b):
                spots = ((r, 0), (r + a, b), (r + a + b, b - a), (r + b, -a))
                p, q, s, t = [shift(own[y], x) for y, x in spots]
                e, f, g, h = [shift(free[y], x) for y, x in spots]
                if (e & q & s & t) | (p & f & s & t) | (p & q & g & t) | (p & q & s & h):
                    best = area
                    break
    return best


words = iter(sys.stdin.read().split())
while True:
    n = int(next(words))
    if n == -1:
        break
    rows = [next(words) for _ in range(n)]
    print(best_area(n, rows, next(words)))
