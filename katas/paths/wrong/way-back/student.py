t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    g = []
    for i in range(h):
        g.append(input())
    d = {(-1, 0): 1}
    for i in range(h):
        for j in range(w):
            if g[i][j] == ".":
                d[i, j] = d.get((i - 1, j), 0) + d.get((i, j - 1), 0)
    there = d.get((h - 1, w - 1), 0)
    back = there
    print(there + back)
