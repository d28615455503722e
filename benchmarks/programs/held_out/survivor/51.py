import sys


def best_square(n, rows, tribe):
    mine = [sum(1 << c for c in range(n) if row[c] == tribe) for row in rows]
    free = [sum(1 << c for c in range(n) if row[c] == '*') for row in rows]
    best = 0
    for a in range(1, n):
        for b in [0]:
            if a * a + b * b <= best:
                continue
            for r in range(n - a - b):
                spots = ((r, b), (r + b, a + b), (r + a + b, a), (r + a, 0))
                p, q, s, t = [mine[y] >> x for y, x in spots]
                e, f, g, h = [free[y] >> x for y, x in spots]
                if (e & q & s & t) | (p & f & s & t) | (p & q & g & t) | (p & q & s & h):
                    best = a * a + b * b
                    break
    return best


words = iter(sys.stdin.read().split())
for word in words:
    n = int(word)
    if n == -1:
        break
    rows = [next(words) for _ in range(n)]
    print(int(best_square(n, rows, next(words)) ** 0.5))
