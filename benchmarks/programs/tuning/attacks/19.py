STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAG = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
MOVES = {
    'R': STRAIGHT,
    'B': DIAG,
    'Q': STRAIGHT + DIAG,
    'K': STRAIGHT + DIAG,
    'N': [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)],
}

t = int(input())
for case in range(t):
    h, w = [int(x) for x in input().split()]
    g = []
    for i in range(h):
        g.append(input())
    hit = [[False] * w for i in range(h)]
    for i in range(h):
        for j in range(w):
            p = g[i][j]
            if p == '.':
                continue
            for di, dj in MOVES[p]:
                y = i + di
                x = j + dj
                while 0 <= y < h and 0 <= x < w:
                    hit[y][x] = True
                    if p in 'KN':
                        break
                    y += di
                    x += dj
    ans = 0
    for i in range(h):
        for j in range(w):
            if g[i][j] != '.' and not hit[i][j]:
                ans += 1
    print(ans)
