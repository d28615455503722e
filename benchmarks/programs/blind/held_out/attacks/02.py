straight = [(0, 1), (1, 0), (0, -1), (-1, 0)]
diag = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
horse = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

n = int(input())
for game in range(n):
    size = input().split()
    h = int(size[0])
    w = int(size[1])
    grid = []
    for i in range(h):
        grid.append(list(input()))
    hit = [[False] * w for i in range(h)]
    for i in range(h):
        for j in range(w):
            p = grid[i][j]
            if p == "N" or p == "K":
                moves = horse if p == "N" else straight + diag
                for a, b in moves:
                    try:
                        hit[i + a][j + b] = True
                    except IndexError:
                        pass
            elif p != ".":
                if p == "R":
                    moves = straight
                elif p == "B":
                    moves = diag
                else:
                    moves = straight + diag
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
