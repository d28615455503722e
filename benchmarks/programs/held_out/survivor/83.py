def solve(n):
    g = [input().strip() for _ in range(n)]
    t = input().strip()
    own = [(r, c) for r in range(n) for c in range(n) if g[r][c] == t]
    best = 0
    for r in range(n):
        for c in range(n):
            if g[r][c] != '*':
                continue
            for y, x in own:
                a = y - r
                b = x - c
                if a * a + b * b <= best:
                    continue
                r3, c3, r4, c4 = y + b, x - a, r + b, c - a
                if r3 >= n or c3 >= n or r4 >= n or c4 >= n:
                    continue
                if g[r3][c3] == t and g[r4][c4] == t:
                    best = a * a + b * b
    print(best)


n = int(input())
while n != -1:
    solve(n)
    n = int(input())
