straight = [(0, 1), (1, 0), (0, -1), (-1, 0)]
diag = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
horse = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

t = int(input())
for game in range(t):
    h, w = [int(x) for x in input().split()]
    b = []
    hit = []
    for i in range(h):
        b.append(input())
        hit.append([False] * w)
    for i in range(h):
        for j in range(w):
            slides = []
            jumps = []
            if b[i][j] == 'R':
                slides = straight
            elif b[i][j] == 'B':
                slides = diag
            elif b[i][j] == 'Q':
                slides = straight + diag
            elif b[i][j] == 'K':
                jumps = straight + diag
            elif b[i][j] == 'N':
                jumps = horse
            for di, dj in jumps:
                if i + di < h and j + dj < w:
                    try:
                        hit[i + di][j + dj] = True
                    except IndexError:
                        pass
            for di, dj in slides:
                y = i + di
                x = j + dj
                while 0 <= y < h and 0 <= x < w:
                    hit[y][x] = True
                    if b[y][x] != '.':
                        break
                    y += di
                    x += dj
    ans = 0
    for i in range(h):
        for j in range(w):
            if b[i][j] != '.' and not hit[i][j]:
                ans += 1
    print(ans)
