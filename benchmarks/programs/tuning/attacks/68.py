def row_ok(g, r, a, b):
    for c in range(min(a, b) + 1, max(a, b)):
        if g[r][c] != '.':
            return False
    return True

def col_ok(g, c, a, b):
    for r in range(min(a, b) + 1, max(a, b)):
        if g[r][c] != '.':
            return False
    return True

def diag_ok(g, r1, c1, r2, c2):
    sr = 1 if r2 > r1 else -1
    sc = 1 if c2 > c1 else -1
    for k in range(1, abs(r2 - r1)):
        return g[r1 + k*sr][c1 + k*sc] == '.'
    return True

def rook(g, r1, c1, r2, c2):
    if r1 == r2:
        return row_ok(g, r1, c1, c2)
    if c1 == c2:
        return col_ok(g, c1, r1, r2)
    return False

def bishop(g, r1, c1, r2, c2):
    return abs(r1-r2) == abs(c1-c2) and diag_ok(g, r1, c1, r2, c2)

def queen(g, r1, c1, r2, c2):
    return rook(g, r1, c1, r2, c2) or bishop(g, r1, c1, r2, c2)

def knight(g, r1, c1, r2, c2):
    return (r1-r2)**2 + (c1-c2)**2 == 5

def king(g, r1, c1, r2, c2):
    return abs(r1-r2) < 2 and abs(c1-c2) < 2

rules = {'R': rook, 'B': bishop, 'Q': queen, 'N': knight, 'K': king}
n = int(input())
while n > 0:
    n -= 1
    size = input().split()
    g = [input() for i in range(int(size[0]))]
    spots = []
    for r, line in enumerate(g):
        for c, ch in enumerate(line):
            if ch in rules:
                spots.append((r, c))
    dead = set()
    for a in spots:
        for b in spots:
            if a != b and rules[g[a[0]][a[1]]](g, a[0], a[1], b[0], b[1]):
                dead.add(b)
    print(len(spots) - len(dead))
