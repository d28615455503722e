def paint(r, c):
    if r < 0 or r >= h or c < 0 or c >= w:
        return 0
    if grid[r][c] != "#":
        return 0
    grid[r][c] = "*"
    return 1 + paint(r + 1, c) + paint(r - 1, c) + paint(r, c + 1) + paint(r, c - 1)

t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    grid = [list(input()) for _ in range(h)]
    sizes = []
    for r in range(h):
        for c in range(w):
            if grid[r][c] == "#":
                sizes.append(paint(r, c))
    print(len(sizes), max(sizes))
