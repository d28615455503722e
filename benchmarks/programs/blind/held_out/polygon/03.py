T = int(input())
total = 0
dist = 0
for case in range(T):
    N = int(input())
    points = []
    for j in range(N):
        line = input().split()
        points.append([int(line[0]), int(line[1])])
    points.append(points[0])
    total = 0
    for j in range(N):
        x1, y1 = points[j]
        x2, y2 = points[j + 1]
        total += x1 * y2 - x2 * y1
        dist += ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5
    print("%.6f %.6f" % (abs(total) // 2, dist))
