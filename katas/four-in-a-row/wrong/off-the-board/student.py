t = int(input())
for game in range(t):
    h, w = map(int, input().split())
    g = []
    for i in range(h):
        g.append(input())
    won = []
    for i in range(h):
        for j in range(w):
            if g[i][j] == ".":
                continue
            for a, b in [(1, 0), (0, 1), (1, 1), (1, -1)]:
                n = 1
                while n < 4 and j + n * b >= 0 and g[i + n * a][j + n * b] == g[i][j]:
                    n += 1
                if n == 4:
                    won.append(g[i][j])
    if "X" in won and "O" in won:
        print("both")
    elif "X" in won:
        print("X")
    elif "O" in won:
        print("O")
    else:
        print("nobody")
