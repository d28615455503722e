def fill(grid, r, c):
    if r < 0 or r >= len(grid) or c < 0 or c >= len(grid[0]):
        return 0
    if grid[r][c] != "#":
        return 0
    grid[r][c] = "."
    return 1 + fill(grid, r + 1, c) + fill(grid, r - 1, c) + fill(grid, r, c + 1) + fill(grid, r, c - 1)


t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    grid = [list(input()) for _ in range(h)]
    count = 0
    biggest = 0
    for r in range(h):
        for c in range(w):
            if grid[r][c] == "#":
                count += 1
                biggest = max(biggest, fill(grid, r, c))
    print(count, biggest)
