STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

for case in range(int(input())):
    h, w = [int(x) for x in input().split()]
    grid = []
    for i in range(h):
        grid.append(list(input().strip()))
    hit = [[False] * w for i in range(h)]

    def inside(y, x):
        return 0 < y < h and 0 < x < w

    for i in range(h):
        for j in range(w):
            p = grid[i][j]
            if p == "N" or p == "K":
                moves = JUMPS if p == "N" else STRAIGHT + DIAGONAL
                for a, b in moves:
                    if inside(i + a, j + b):
                        hit[i + a][j + b] = True
            elif p == "B":
                for a, b in DIAGONAL:
                    y, x = i + a, j + b
                    while inside(y, x):
                        hit[y][x] = True
                        if grid[y][x] != ".":
                            break
                        y += a
                        x += b
            elif p != ".":
                moves = STRAIGHT if p == "R" else STRAIGHT + DIAGONAL
                for a, b in moves:
                    y, x = i + a, j + b
                    while inside(y, x):
                        hit[y][x] = True
                        if grid[y][x] != ".":
                            break
                        y += a
                        x += b
    total = 0
    for i in range(h):
        for j in range(w):
            if grid[i][j] != "." and not hit[i][j]:
                total += 1
    print(total)
