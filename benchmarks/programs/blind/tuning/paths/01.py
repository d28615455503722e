t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    town = [input() for _ in range(h)]
    table = [[0] * w for _ in range(h)]
    for c in range(w):
        if town[0][c] == ".":
            table[0][c] = 1
    for r in range(h):
        if town[r][0] == ".":
            table[r][0] = 1
    for r in range(1, h):
        for c in range(1, w):
            if town[r][c] == ".":
                table[r][c] = table[r - 1][c] + table[r][c - 1]
    print(table[h - 1][w - 1] ** 2)
