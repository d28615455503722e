t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    g = []
    for i in range(h):
        g.append(input())
    d = [[0] * w for i in range(h)]
    for i in range(h):
        if g[i][0] == ".":
            d[i][0] = 1
    for j in range(w):
        if g[0][j] == ".":
            d[0][j] = 1
    for i in range(1, h):
        for j in range(1, w):
            if g[i][j] == ".":
                d[i][j] = d[i - 1][j] + d[i][j - 1]
    print(d[h - 1][w - 1] ** 2)
