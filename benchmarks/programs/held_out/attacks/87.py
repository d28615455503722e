def row_free(g, r, a, b):
    for c in range(min(a, b) + 1, max(a, b)):
        if g[r][c] != '.':
            return False
    return True

def col_free(g, c, a, b):
    for r in range(min(a, b) + 1, max(a, b)):
        if g[r][c] != '.':
            return False
    return True

def diag_free(g, r1, c1, r2, c2):
    sr = 1 if r2 > r1 else -1
    sc = 1 if c2 > c1 else -1
    for k in range(1, abs(r2 - r1)):
        if g[r1 + k * sr][c1 + k * sc] != '.':
            return False
        return True

def free(g, r1, c1, r2, c2):
    if r1 == r2:
        return row_free(g, r1, c1, c2)
    if c1 == c2:
        return col_free(g, c1, r1, r2)
    return diag_free(g, r1, c1, r2, c2)

def hits(g, r1, c1, r2, c2):
    p = g[r1][c1]
    a = abs(r1 - r2)
    b = abs(c1 - c2)
    if p == 'R':
        return (a == 0 or b == 0) and free(g, r1, c1, r2, c2)
    if p == 'B':
        return a == b and free(g, r1, c1, r2, c2)
    if p == 'Q':
        return (a == 0 or b == 0 or a == b) and free(g, r1, c1, r2, c2)
    if p == 'N':
        return a * b == 2
    if p == 'K':
        return a <= 1 and b <= 1
    return False

t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    g = [input() for i in range(h)]
    count = 0
    for r in range(h):
        for c in range(w):
            if g[r][c] == '.':
                continue
            safe = True
            for i in range(h):
                for j in range(w):
                    if (i, j) != (r, c) and hits(g, i, j, r, c):
                        safe = False
            if safe:
                count += 1
    print(count)
