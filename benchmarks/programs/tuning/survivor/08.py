def fits(g, n, a, b, t):
    for r in range(n - a - b):
        for c in range(n - a - b):
            s = g[r][c + a] + g[r + a][c + a + b] + g[r + a + b][c + b] + g[r + b][c]
            if s.count(t) == 3 and '*' in s:
                return True
    return False


def biggest(g, n, t):
    shapes = [(a, 0) for a in range(1, n)]
    shapes.sort(key=lambda v: v[0] ** 2 + v[1] ** 2, reverse=True)
    for a, b in shapes:
        if fits(g, n, a, b, t):
            return a * a + b * b
    return 0


def main():
    n = int(input())
    while n != -1:
        g = []
        for _ in range(n):
            g.append(input())
        t = input().strip()
        print(biggest(g, n, t))
        n = int(input())


main()
