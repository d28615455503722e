"""Looks only for upright squares and squares tilted by 45 degrees."""

while True:
    n = int(input())
    if n == -1:
        break
    g = [input() for _ in range(n)]
    tribe = input()
    sides = [(a, 0) for a in range(1, n)] + [(a, a) for a in range(1, n)]
    best = 0
    for a, b in sides:
        box = a + b
        for r in range(n - box):
            for c in range(n - box):
                four = [g[r][c + a], g[r + a][c + box], g[r + box][c + b], g[r + b][c]]
                if four.count(tribe) == 3 and four.count("*") == 1:
                    best = max(best, a * a + b * b)
    print(best)
