from itertools import combinations


def d2(p, q):
    return (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2


def largest(mine, free):
    best = 0
    for p, q, r in combinations(mine, 3):
        for corner, a, b in ((p, q, r), (q, p, r), (r, p, q)):
            side = d2(corner, a)
            if side == d2(corner, b) and d2(a, b) == 2 * side:
                fourth = (a[0] + b[0] - corner[0], a[1] + b[1] - corner[1])
                if fourth in free:
                    best = max(best, side)
    return best


while True:
    size = int(input())
    if size == -1:
        break
    rows = [input() for _ in range(size)]
    who = input()
    cells = [(y, x) for y in range(size) for x in range(size)]
    mine = [p for p in cells if rows[p[0]][p[1]] == who]
    free = {p for p in cells if rows[p[0]][p[1]] == "*"}
    print(largest(mine, free))
