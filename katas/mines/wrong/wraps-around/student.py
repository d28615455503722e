t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    grid = [list(input()) for i in range(h)]
    for i in range(h):
        for j in range(w):
            if grid[i][j] == ".":
                n = 0
                for a in range(i - 1, i + 2):
                    for b in range(j - 1, j + 2):
                        try:
                            if grid[a][b] == "*":
                                n += 1
                        except IndexError:
                            pass
                grid[i][j] = str(n)
    for row in grid:
        print("".join(row))
