def spiral(a, h, w):
    dy, dx = 0, 1
    y, x = 0, 0
    result = []
    for step in range(h * w):
        result.append(a[y][x])
        a[y][x] = 0
        ny = y + dy
        nx = x + dx
        if ny < 0 or ny >= h or nx < 0 or nx >= w or a[ny][nx] == 0:
            dy, dx = dx, -dy
        y += dy
        x += dx
    return result


grids = int(input())
for g in range(grids):
    h, w = map(int, input().split())
    a = []
    for i in range(h):
        a.append([int(v) for v in input().split()])
    print(*spiral(a, h, w))
