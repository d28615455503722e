def count(grid, r, c):
    n = 0
    for i in range(max(0, r - 1), min(len(grid), r + 2)):
        for j in range(max(0, c - 1), min(len(grid[0]), c + 2)):
            if (i, j) != (r, c) and grid[i][j] == "#":
                n += 1
    return n


t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    grid = [list(input()) for _ in range(h)]
    new = grid.copy()
    for r in range(h):
        for c in range(w):
            n = count(grid, r, c)
            if n < 2 or n > 3:
                new[r][c] = "."
            elif n == 3:
                new[r][c] = "#"
    for row in new:
        print("".join(row))
