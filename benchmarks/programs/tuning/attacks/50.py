def row_free(b, r, c1, c2):
    for c in range(min(c1, c2) + 1, max(c1, c2)):
        if b[r][c] != '.':
            return False
    return True


def diag_free(b, r1, c1, r2, c2):
    sr = 1 if r2 > r1 else -1
    sc = 1 if c2 > c1 else -1
    for k in range(1, abs(r2 - r1)):
        if b[r1 + k * sr][c1 + k * sc] != '.':
            return False
    return True


def rook(b, r1, c1, r2, c2):
    if r1 == r2:
        return row_free(b, r1, c1, c2)
    if c1 == c2:
        return True
    return False


def bishop(b, r1, c1, r2, c2):
    if r1 - r2 == abs(c1 - c2):
        return diag_free(b, r1, c1, r2, c2)
    return False


def queen(b, r1, c1, r2, c2):
    return rook(b, r1, c1, r2, c2) or bishop(b, r1, c1, r2, c2)


def knight(b, r1, c1, r2, c2):
    return abs((r1 - r2) * (c1 - c2)) == 2


def king(b, r1, c1, r2, c2):
    return abs(r1 - r2) < 2 and abs(c1 - c2) < 2


rules = {'R': rook, 'B': bishop, 'Q': queen, 'N': knight, 'K': king}
n = int(input())
for game in range(n):
    h, w = map(int, input().split())
    b = [list(input()) for i in range(h)]
    places = []
    for i in range(h):
        for j in range(w):
            if b[i][j] != '.':
                places.append((i, j))
    alive = [True] * len(places)
    for i, (r1, c1) in enumerate(places):
        for j, (r2, c2) in enumerate(places):
            if i != j and rules[b[r1][c1]](b, r1, c1, r2, c2):
                alive[j] = False
    print(alive.count(True))
