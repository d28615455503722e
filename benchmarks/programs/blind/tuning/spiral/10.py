def spiral(m, h, w):
    y = x = 0
    dy, dx = 0, 1
    result = []
    for step in range(h * w):
        result.append(m[y][x])
        m[y][x] = 0
        if not (0 <= y + dy < h and 0 <= x + dx < w) or m[y + dy][x + dx] == 0:
            dy, dx = dx, -dy
        y += dy
        x += dx
    return result


for g in range(int(input())):
    h, w = map(int, input().split())
    m = []
    for i in range(h):
        m.append(list(map(int, input().split())))
    print(*spiral(m, h, w))
