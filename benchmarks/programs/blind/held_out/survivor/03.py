from itertools import combinations

def dist(p, q):
    return (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2

N = int(input())
while N > 0:
    rows = [input() for i in range(N)]
    turn = input()
    students = [(i, j) for i in range(N) for j in range(N) if rows[i][j] == turn]
    areas = set()
    for a, b, c in combinations(students, 3):
        for mid, p, q in ((a, b, c), (b, a, c), (c, a, b)):
            side = dist(mid, p)
            if side == dist(mid, q) and dist(p, q) == 2 * side:
                i = p[0] + q[0] - mid[0]
                j = p[1] + q[1] - mid[1]
                if 0 <= i < N and 0 <= j < N and rows[i][j] == "*":
                    areas.add(side)
    print(max(areas))
    N = int(input())
