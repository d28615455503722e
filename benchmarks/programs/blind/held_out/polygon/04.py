import math


def get_area(pts):
    s = 0
    for i in range(len(pts)):
        s += pts[i - 1][0] * pts[i][1] - pts[i][0] * pts[i - 1][1]
    return abs(s) * 0.5


def get_perimeter(pts):
    s = 0
    for i in range(len(pts)):
        side = math.dist(pts[i - 1], pts[i])
        s += round(side, 6)
    return s


def main():
    for field in range(int(input())):
        pts = []
        for i in range(int(input())):
            a, b = input().split()
            pts.append((float(a), float(b)))
        print(round(get_area(pts), 2), round(get_perimeter(pts), 2))


main()
