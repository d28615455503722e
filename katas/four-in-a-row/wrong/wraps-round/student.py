t = int(input())
for game in range(t):
    h, w = map(int, input().split())
    g = []
    for i in range(h):
        g.append(input())
    won = []
    for i in range(h):
        for j in range(w):
            for a, b in [(1, 0), (0, 1), (1, 1), (1, -1)]:
                try:
                    s = g[i][j] + g[i + a][j + b] + g[i + 2 * a][j + 2 * b]
                    s += g[i + 3 * a][j + 3 * b]
                    if s == "XXXX" or s == "OOOO":
                        won.append(s[0])
                except IndexError:
                    pass
    if "X" in won and "O" in won:
        print("both")
    elif "X" in won:
        print("X")
    elif "O" in won:
        print("O")
    else:
        print("nobody")
