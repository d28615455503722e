def mask(row, letters):
    return sum(1 << i for i, ch in enumerate(row) if ch in letters)


def solve(n):
    rows = [input().strip() for _ in range(n)]
    tribe = input().strip()
    own = [mask(row, tribe) for row in rows]
    free = [mask(row, "*kd".replace(tribe, "")) for row in rows]
    best = 0
    for a in range(1, n):
        for b in range(n - a):
            if a * a + b * b <= best:
                continue
            for r in range(n - a - b):
                spots = [(r, b), (r + a, 0), (r + a + b, a), (r + b, a + b)]
                o = [own[y] >> x for y, x in spots]
                f = [free[y] >> x for y, x in spots]
                if (o[0] & o[1] & (o[2] & f[3] | f[2] & o[3])
                        or o[2] & o[3] & (o[0] & f[1] | f[0] & o[1])):
                    best = a * a + b * b
                    break
    return best


n = int(input())
while n != -1:
    print(solve(n))
    n = int(input())
