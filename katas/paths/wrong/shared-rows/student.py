t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    g = []
    for i in range(h):
        g.append(input())
    d = [[0] * w] * h
    if g[0][0] == ".":
        d[0][0] = 1
    for i in range(h):
        for j in range(w):
            if g[i][j] == "#":
                continue
            if i > 0:
                d[i][j] += d[i - 1][j]
            if j > 0:
                d[i][j] += d[i][j - 1]
    print(d[-1][-1] ** 2)
