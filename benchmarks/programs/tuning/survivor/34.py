def masks(rows, letters):
    return [sum(1 << c for c, ch in enumerate(row) if ch in letters) for row in rows]


def play():
    n = int(input())
    if n == -1:
        return
    rows = [input().strip() for _ in range(n)]
    input()
    own = masks(rows, "k")
    free = masks(rows, "*")
    top = 0
    for a in range(-n + 1, n):
        for b in range(-n + 1, n):
            if a * a + b * b <= top or abs(a) + abs(b) >= n:
                continue
            for r in range(max(0, -a, -b, -a - b), n - max(0, a, b, a + b)):
                m = free[r] << n
                m &= own[r + a] << (n - b)
                m &= own[r + b] << (n + a)
                m &= own[r + a + b] << (n + a - b)
                if m:
                    top = a * a + b * b
                    break
    print(top)
    play()


play()
