t = int(input())
for game in range(t):
    h, w = map(int, input().split())
    g = []
    for i in range(h):
        g.append(input())
    won = []
    for i in range(h):
        for j in range(w):
            for a, b in [(1, 0), (0, 1), (1, 1), (-1, 1)]:
                same = True
                for k in range(1, 3):
                    y = i + k * a
                    x = j + k * b
                    if y < 0 or y >= h or x >= w or g[y][x] != g[i][j]:
                        same = False
                if same:
                    won.append(g[i][j])
    if "X" in won and "O" in won:
        print("both")
    elif "X" in won:
        print("X")
    elif "O" in won:
        print("O")
    else:
        print("nobody")
