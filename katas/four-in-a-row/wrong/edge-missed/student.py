t = int(input())
for game in range(t):
    h, w = map(int, input().split())
    g = []
    for i in range(h):
        g.append(input())
    won = []
    for i in range(h):
        for j in range(w - 4):
            if g[i][j] == g[i][j + 1] == g[i][j + 2] == g[i][j + 3]:
                won.append(g[i][j])
    for i in range(h - 4):
        for j in range(w):
            if g[i][j] == g[i + 1][j] == g[i + 2][j] == g[i + 3][j]:
                won.append(g[i][j])
        for j in range(w - 4):
            if g[i][j] == g[i + 1][j + 1] == g[i + 2][j + 2] == g[i + 3][j + 3]:
                won.append(g[i][j])
            if g[i][j + 3] == g[i + 1][j + 2] == g[i + 2][j + 1] == g[i + 3][j]:
                won.append(g[i][j + 3])
    if "X" in won and "O" in won:
        print("both")
    elif "X" in won:
        print("X")
    elif "O" in won:
        print("O")
    else:
        print("nobody")
