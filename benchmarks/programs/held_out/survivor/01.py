from itertools import combinations


def dist(p, q):
    return (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2


def square_area(points):
    d = sorted(dist(p, q) for p, q in combinations(points, 2))
    if d[0] == d[3] and d[4] == d[5] == 2 * d[0]:
        return d[0]
    return 0


while True:
    n = int(input())
    if n < 0:
        break
    field = [input() for _ in range(n)]
    tribe = input().strip()
    students = [(i, j) for i in range(n) for j in range(n) if field[i][j] == tribe]
    empty = [(i, j) for i in range(n) for j in range(n) if field[i][j] == "*"]
    answer = 0
    for new in empty:
        for three in combinations(students, 3):
            answer = max(answer, square_area(three + (new,)))
    print(answer)
