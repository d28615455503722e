def biggest(rows, me):
    n = len(rows)
    mine = [(y, x) for y in range(n) for x in range(n) if rows[y][x] == me]
    area = 0
    for ay, ax in mine:
        for by, bx in mine:
            dy = by - ay
            dx = bx - ax
            if dy * dy + dx * dx <= area:
                continue
            cy, cx = by + dx, bx - dy
            ey, ex = ay + dx, ax - dy
            if 0 <= cy < n and 0 <= cx < n and 0 <= ey < n and 0 <= ex < n:
                if rows[cy][cx] == me and rows[ey][ex] != me:
                    area = dy * dy + dx * dx
    return area


size = int(input())
while size != -1:
    rows = []
    for i in range(size):
        rows.append(input())
    print(biggest(rows, input()))
    size = int(input())
