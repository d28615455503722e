n = int(input())
for b in range(n):
    h, w = input().split()
    h = int(h)
    w = int(w)
    g = []
    for i in range(h):
        g.append(input())
    winners = []
    for i in range(h):
        for j in range(w - 3):
            if g[i][j] == g[i][j+1] == g[i][j+2] == g[i][j+3] != ".":
                winners.append(g[i][j])
    for i in range(h - 3):
        for j in range(w):
            if g[i][j] == g[i+1][j] == g[i+2][j] == g[i+3][j] != ".":
                winners.append(g[i][j])
    for i in range(h - 3):
        for j in range(w - 3):
            if g[i][j] == g[i+1][j+1] == g[i+2][j+2] == g[i+3][j+3] != ".":
                winners.append(g[i][j])
            if g[i+3][j] == g[i+2][j+1] == g[i+1][j+2] == g[i][j+3] != ".":
                winners.append(g[i+3][j])
    if len(winners) == 0:
        print("nobody")
    elif len(winners) == 1:
        print(winners[0])
    else:
        print("both")
