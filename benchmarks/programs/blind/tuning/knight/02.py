t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    grid = []
    for i in range(h):
        grid.append(input())
    steps = [[-1 for j in range(w)] for i in range(h)]
    q = []
    for i in range(h):
        for j in range(w):
            if grid[i][j] == "S":
                q.append([i, j])
                steps[i][j] = 0
            if grid[i][j] == "T":
                ti = i
                tj = j
    di = [1, 2, 2, 1, -1, -2, -2, -1]
    dj = [2, 1, -1, -2, -2, -1, 1, 2]
    while q != []:
        now = q.pop(0)
        for k in range(8):
            i = now[0] + di[k]
            j = now[1] + dj[k]
            if i >= 0 and i < h and j >= 0 and j < w:
                if grid[i][j] == "." and steps[i][j] == -1:
                    steps[i][j] = steps[now[0]][now[1]] + 1
                    q.append([i, j])
    print(steps[ti][tj])
