def solve(n, g, me):
    vectors = [(a, b) for a in range(1, n) for b in range(n - a)]
    vectors.sort(key=lambda v: -(v[0] ** 2 + v[1] ** 2))
    for a, b in vectors:
        k = a + b
        for top in range(n - k):
            for left in range(n - k):
                corners = g[top][left + a] + g[top + a][left + k] + g[top + k][left + b] + g[top + b][left]
                if corners.count(me) == 4 or corners.count(me) == 3 and "*" in corners:
                    return a * a + b * b
    return 0


n = int(input())
if n != -1:
    g = [input() for i in range(n)]
    me = input().strip()
    print(solve(n, g, me))
    n = int(input())
