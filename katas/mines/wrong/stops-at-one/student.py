for case in range(int(input())):
    h, w = map(int, input().split())
    grid = [list(input().replace(".", "0")) for i in range(h)]
    for i in range(h):
        for j in range(w):
            if grid[i][j] == "*":
                for a in range(max(i - 1, 0), min(i + 2, h)):
                    for b in range(max(j - 1, 0), min(j + 2, w)):
                        if grid[a][b] == "0":
                            grid[a][b] = str(int(grid[a][b]) + 1)
    for row in grid:
        print("".join(row))
