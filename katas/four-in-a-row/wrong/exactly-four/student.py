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
                length = 1
                for side in [1, -1]:
                    y = i + side * a
                    x = j + side * b
                    while 0 <= y < h and 0 <= x < w and g[y][x] == g[i][j]:
                        length += 1
                        y += side * a
                        x += side * b
                if length == 4:
                    won.append(g[i][j])
    if "X" in won and "O" in won:
        print("both")
    elif "X" in won:
        print("X")
    elif "O" in won:
        print("O")
    else:
        print("nobody")
