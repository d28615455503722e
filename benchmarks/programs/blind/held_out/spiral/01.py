t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    grid = [input().split() for i in range(h)]
    top = 0
    bottom = h - 1
    left = 0
    right = w - 1
    result = []
    while top <= bottom and left <= right:
        for j in range(left, right + 1):
            result.append(grid[top][j])
        top += 1
        for i in range(top, bottom + 1):
            result.append(grid[i][right])
        right -= 1
        for j in range(right, left - 1, -1):
            result.append(grid[bottom][j])
        bottom -= 1
        for i in range(bottom, top - 1, -1):
            result.append(grid[i][left])
        left += 1
    print(" ".join(result))
