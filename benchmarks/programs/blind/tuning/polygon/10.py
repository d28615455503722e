from math import hypot


def area(points):
    total = 0
    for a, b in zip(points, points[1:] + points[:1]):
        total += abs(a[0] * b[1] - b[0] * a[1])
    return total / 2


def perimeter(points):
    total = 0
    for a, b in zip(points, points[1:] + points[:1]):
        total += hypot(a[0] - b[0], a[1] - b[1])
    return total


for field in range(int(input())):
    points = []
    for post in range(int(input())):
        points.append([int(v) for v in input().split()])
    print(area(points), perimeter(points))
