import math

def triangle(a, b, c):
    return abs((b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])) / 2

t = int(input())
for i in range(t):
    n = int(input())
    corner = []
    for j in range(n):
        corner.append(list(map(int, input().split())))

    field = 0
    for j in range(1, n - 1):
        field += triangle(corner[0], corner[j], corner[j + 1])

    fence = 0
    for a, b in zip(corner, corner[1:] + corner[:1]):
        fence += math.hypot(a[0] - b[0], a[1] - b[1])

    print("{:.6f} {:.6f}".format(field, fence))
