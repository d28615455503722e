from itertools import combinations


def dist(p, q):
    return (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2


def square_area(points):
    d = sorted(dist(p, q) for p, q in combinations(points, 2))
    if d[0] == d[3] and d[4] == d[5] == 2 * d[0]:
        return d[0]
    return 0


n = int(input())
while n > 0:
    where = {"*": [], "k": [], "d": []}
    for i in range(n):
        for j, ch in enumerate(input().strip()):
            where[ch].append((i, j))
    tribe = input().strip()
    answer = 0
    for new in where["*"]:
        for a, b, c in combinations(where[tribe], 3):
            answer = max(answer, square_area([new, a, b, c]))
    print(answer)
    n = int(input())
