t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    grid = [input().split() for _ in range(h)]
    top, bottom, left, right = 0, h - 1, 0, w - 1
    out = []
    while top <= bottom and left <= right:
        for c in range(left, right + 1):
            out.append(grid[top][c])
        top += 1
        for r in range(top, bottom + 1):
            out.append(grid[r][right])
        right -= 1
        for c in range(right, left - 1, -1):
            out.append(grid[bottom][c])
        bottom -= 1
        for r in range(bottom, top - 1, -1):
            out.append(grid[r][left])
        left += 1
    print(" ".join(out))
