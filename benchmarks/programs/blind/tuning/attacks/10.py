STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAG = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

t = int(input())
for case in range(t):
    h, w = [int(x) for x in input().split()]
    grid = []
    hit = []
    for i in range(h):
        grid.append(input())
        hit.append([False] * w)

    for i in range(h):
        for j in range(w):
            p = grid[i][j]
            if p == "N" or p == "K":
                moves = JUMPS if p == "N" else STRAIGHT + DIAG
                for a, b in moves:
                    try:
                        hit[i + a][j + b] = True
                    except IndexError:
                        pass
            elif p != ".":
                moves = []
                if p in "RQ":
                    moves += STRAIGHT
                if p in "BQ":
                    moves += DIAG
                for a, b in moves:
                    y = i + a
                    x = j + b
                    while 0 <= y < h and 0 <= x < w:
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
