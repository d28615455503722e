cases = int(input())
for case in range(cases):
    h, w = input().split()
    h = int(h)
    w = int(w)
    g = []
    for i in range(h):
        g.append(list(input()))
    winners = []
    # across
    for i in range(h):
        for j in range(w - 3):
            if g[i][j] == g[i][j+1] == g[i][j+2] == g[i][j+3]:
                winners.append(g[i][j])
    # down
    for i in range(h - 3):
        for j in range(w):
            if g[i][j] == g[i+1][j] == g[i+2][j] == g[i+3][j]:
                winners.append(g[i][j])
    # diagonals
    for i in range(h - 3):
        for j in range(w - 3):
            if g[i][j] == g[i+1][j+1] == g[i+2][j+2] == g[i+3][j+3]:
                winners.append(g[i][j])
    for i in range(h - 3):
        for j in range(w):
            if g[i][j] == g[i+1][j-1] == g[i+2][j-2] == g[i+3][j-3]:
                winners.append(g[i][j])
    if "X" in winners and "O" in winners:
        print("both")
    elif "X" in winners:
        print("X")
    elif "O" in winners:
        print("O")
    else:
        print("nobody")
