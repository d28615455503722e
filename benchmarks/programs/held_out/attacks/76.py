STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAG = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

for case in range(int(input())):
    h, w = [int(x) for x in input().split()]
    b = []
    for i in range(h):
        b.append(list(input().strip()))
    hit = [[False] * w for i in range(h)]
    for i in range(h):
        for j in range(w):
            if b[i][j] == 'R':
                for di, dj in STRAIGHT:
                    for k in range(1, 8):
                        y, x = i + di * k, j + dj * k
                        if 0 <= y < h and 0 <= x < w and b[y][x] != '.':
                            hit[y][x] = True
                            break
            elif b[i][j] == 'B':
                for di, dj in DIAG:
                    for k in range(1, 8):
                        y, x = i + di * k, j + dj * k
                        if 0 <= y < h and 0 <= x < w and b[y][x] != '.':
                            hit[y][x] = True
                            break
            elif b[i][j] == 'Q':
                for di, dj in STRAIGHT + DIAG:
                    for k in range(1, 8):
                        y, x = i + di * k, j + dj * k
                        if 0 <= y < h and 0 <= x < w and b[y][x] != '.':
                            hit[y][x] = True
                            break
            elif b[i][j] == 'N':
                for di, dj in JUMPS:
                    if 0 <= i + di < h and 0 <= j + dj < w:
                        hit[i + di][j + dj] = True
            elif b[i][j] == 'K':
                for di, dj in STRAIGHT + DIAG:
                    if 0 <= i + di < h and 0 <= j + dj < w:
                        hit[i + di][j + dj] = True
    total = 0
    for i in range(h):
        for j in range(w):
            if b[i][j] != '.' and not hit[i][j]:
                total = total + 1
    print(total)
