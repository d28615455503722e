from collections import deque

DX = [2, 2, -2, -2, 1, 1, -1, -1]
DY = [1, -1, 1, -1, 2, -2, 2, 2]

t = int(input())
for case in range(t):
    n, m = map(int, input().split())
    g = [input() for i in range(n)]
    dist = [[-1] * m for i in range(n)]
    q = deque()
    for i in range(n):
        for j in range(m):
            if g[i][j] == 'S':
                q.append((i, j))
                dist[i][j] = 0
            elif g[i][j] == 'T':
                tx = i
                ty = j
    while len(q) != 0:
        x, y = q.popleft()
        for k in range(8):
            nx = x + DX[k]
            ny = y + DY[k]
            if nx < 0 or ny < 0 or nx >= n or ny >= m:
                continue
            if g[nx][ny] != '#' and dist[nx][ny] == -1:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    print(dist[tx][ty])
