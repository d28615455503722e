import math

t = int(input())
for _ in range(t):
    n = int(input())
    posts = [tuple(map(int, input().split())) for _ in range(n)]
    cross = 0
    fence = 0
    for i in range(n - 1):
        x1, y1 = posts[i]
        x2, y2 = posts[i + 1]
        cross += x1 * y2 - x2 * y1
        fence += math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2)
    print(f"{abs(cross) / 2:.6f} {fence:.6f}")
