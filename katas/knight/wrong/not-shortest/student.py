dy = [1, 2, 2, 1, -1, -2, -2, -1]
dx = [2, 1, -1, -2, -2, -1, 1, 2]


def solve(grid, h, w):
    visited = [[False] * w for i in range(h)]
    q = []
    for i in range(h):
        for j in range(w):
            if grid[i][j] == "S":
                q.append((i, j, 0))
                visited[i][j] = True
    while q:
        y, x, d = q.pop()
        if grid[y][x] == "T":
            return d
        for k in range(8):
            ny = y + dy[k]
            nx = x + dx[k]
            if ny >= 0 and nx >= 0 and ny < h and nx < w:
                if grid[ny][nx] != "#" and not visited[ny][nx]:
                    visited[ny][nx] = True
                    q.append((ny, nx, d + 1))
    return -1


for case in range(int(input())):
    h, w = map(int, input().split())
    grid = [input() for i in range(h)]
    print(solve(grid, h, w))
