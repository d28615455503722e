def count(grid, r, c):
    total = 0
    for i in range(r - 1, r + 2):
        for j in range(c - 1, c + 2):
            if (i, j) != (r, c) and 0 <= i < len(grid) and 0 <= j < len(grid[0]):
                if grid[i][j] == "#":
                    total += 1
    return total

t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    grid = [list(input()) for _ in range(h)]
    new_grid = grid.copy()
    for r in range(h):
        for c in range(w):
            n = count(grid, r, c)
            if grid[r][c] == "#" and (n < 2 or n > 3):
                new_grid[r][c] = "."
            elif grid[r][c] == "." and n == 3:
                new_grid[r][c] = "#"
    for row in new_grid:
        print("".join(row))
