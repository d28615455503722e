from math import hypot


def area(points):
    total = 0
    for a, b in zip(points, points[1:] + points[:1]):
        total += abs(a[0] * b[1] - b[0] * a[1])
    return total / 2


def fence(points):
    return sum(hypot(points[i][0] - points[i - 1][0], points[i][1] - points[i - 1][1])
               for i in range(len(points)))


for field in range(int(input())):
    points = [list(map(int, input().split())) for post in range(int(input()))]
    print(area(points), fence(points))
