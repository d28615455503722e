dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]

for case in range(int(input())):
    h, w = map(int, input().split())
    a = [input().split() for i in range(h)]
    x = y = d = 0
    for i in range(h * w):
        print(a[x][y], end=" ")
        a[x][y] = None
        nx, ny = x + dx[d], y + dy[d]
        if nx < 0 or nx >= h or ny < 0 or ny >= w or a[nx][ny] is None:
            d = (d + 1) % 4
        x += dx[d]
        y += dy[d]
    print()
