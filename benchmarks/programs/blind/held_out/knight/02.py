t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    grid = []
    for y in range(h):
        row = list(input())
        grid.append(row)
        for x in range(w):
            if row[x] == 'S':
                sy, sx = y, x
            if row[x] == 'T':
                ty, tx = y, x
    dx = [1, 2, 2, 1, -1, -2, -2, -1]
    dy = [2, 1, -1, -2, -2, -1, 1, 2]
    dist = [[-1] * w for y in range(h)]
    dist[sy][sx] = 0
    q = [(sy, sx)]
    while len(q) != 0:
        y, x = q.pop(0)
        for k in range(8):
            y2 = y + dy[k]
            x2 = x + dx[k]
            if y2 < 0 or x2 < 0 or y2 >= h or x2 >= w:
                continue
            if grid[y2][x2] == '.' and dist[y2][x2] == -1:
                dist[y2][x2] = dist[y][x] + 1
                q.append((y2, x2))
    print(dist[ty][tx])
