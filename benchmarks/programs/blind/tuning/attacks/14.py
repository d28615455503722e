def between_empty(r1, c1, r2, c2):
    steps = max(abs(r2 - r1), abs(c2 - c1))
    for s in range(1, steps):
        r = r1 + (r2 - r1) // steps * s
        c = c1 + (c2 - c1) // steps * s
        if chess[r][c] != ".":
            return False
    return True


def hits(one, two):
    name, r1, c1 = one
    r2 = two[1]
    c2 = two[2]
    line = r1 == r2 or c1 == c2
    diag = r1 - r2 == c1 - c2
    if name in ("R", "Q") and line:
        return between_empty(r1, c1, r2, c2)
    if name in ("B", "Q") and diag:
        return between_empty(r1, c1, r2, c2)
    if name == "N":
        return sorted([abs(r1 - r2), abs(c1 - c2)]) == [1, 2]
    if name == "K":
        return abs(r1 - r2) < 2 and abs(c1 - c2) < 2
    return False


def safe(me):
    for other in men:
        if other != me:
            if hits(other, me):
                return False
            else:
                return True
    return True


tests = int(input())
for test in range(tests):
    h, w = map(int, input().split())
    chess = []
    men = []
    for i in range(h):
        chess.append(input())
        for j in range(w):
            if chess[i][j] != ".":
                men.append((chess[i][j], i, j))
    print(len([m for m in men if safe(m)]))
