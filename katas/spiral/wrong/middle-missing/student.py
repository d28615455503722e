for case in range(int(input())):
    h, w = map(int, input().split())
    a = [input().split() for i in range(h)]
    y = x = 0
    while h > 1 and w > 1:
        for dy, dx, steps in [(0, 1, w - 1), (1, 0, h - 1), (0, -1, w - 1), (-1, 0, h - 1)]:
            for i in range(steps):
                print(a[y][x], end=" ")
                y += dy
                x += dx
        y += 1
        x += 1
        h -= 2
        w -= 2
    print()
