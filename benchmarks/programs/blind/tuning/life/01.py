def neighbours(grid, r, c):
    n = 0
    for i in range(max(0, r - 1), min(len(grid), r + 2)):
        for j in range(max(0, c - 1), min(len(grid[0]), c + 2)):
            if (i, j) != (r, c) and grid[i][j] == "#":
                n += 1
    return n


def step(grid):
    new = grid.copy()
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            n = neighbours(grid, r, c)
            if n == 3:
                new[r][c] = "#"
            elif n != 2:
                new[r][c] = "."
    return new


for _ in range(int(input())):
    h, w = map(int, input().split())
    grid = [list(input()) for _ in range(h)]
    for row in step(grid):
        print("".join(row))
