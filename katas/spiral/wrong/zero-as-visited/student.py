for case in range(int(input())):
    h, w = map(int, input().split())
    a = [list(map(int, input().split())) for i in range(h)]
    y, x, dy, dx = 0, 0, 0, 1
    for i in range(h * w):
        print(a[y][x], end=" ")
        a[y][x] = 0
        if not (0 <= y + dy < h and 0 <= x + dx < w) or a[y + dy][x + dx] == 0:
            dy, dx = dx, -dy
        y += dy
        x += dx
    print()
