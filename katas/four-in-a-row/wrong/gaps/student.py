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
                y, x = i, j
                xs = 0
                os = 0
                while y < h and 0 <= x < w:
                    if g[y][x] == "X":
                        xs += 1
                        os = 0
                    elif g[y][x] == "O":
                        os += 1
                        xs = 0
                    if xs == 4 or os == 4:
                        won.append(g[y][x])
                    y += a
                    x += b
    if "X" in won and "O" in won:
        print("both")
    elif "X" in won:
        print("X")
    elif "O" in won:
        print("O")
    else:
        print("nobody")
