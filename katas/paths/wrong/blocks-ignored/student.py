t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    g = []
    for i in range(h):
        g.append(input())
    d = [[0] * (w + 1) for i in range(h + 1)]
    d[0][1] = 1
    for i in range(1, h + 1):
        for j in range(1, w + 1):
            if g[i - 1][j - 1] == "#":
                d[i][j] = 0
            d[i][j] = d[i - 1][j] + d[i][j - 1]
    print(d[h][w] * d[h][w])
