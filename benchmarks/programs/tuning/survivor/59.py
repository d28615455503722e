from itertools import combinations


def square_area(points):
    d = sorted((p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 for p, q in combinations(points, 2))
    if d[0] == d[3] and d[4] == d[5] == 2 * d[0]:
        return d[0]
    return 0


n = int(input())
while n != -1:
    field = [input() for _ in range(n)]
    tribe = input().strip()
    students = []
    gaps = []
    for y in range(n):
        for x in range(n):
            if field[y][x] == tribe:
                students.append((y, x))
            elif field[y][x] == "*":
                gaps.append((y, x))
    answer = 0
    for gap in gaps:
        for three in combinations(students, 3):
            answer = max(answer, square_area(three + (gap,)))
    print(answer)
    n = int(input())
