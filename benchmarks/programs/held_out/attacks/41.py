def rowFree(g, r, c1, c2):
    for c in range(min(c1, c2) + 1, max(c1, c2)):
        if g[r][c] != ".":
            return False
    return True

def colFree(g, c, r1, r2):
    for r in range(min(r1, r2) + 1, max(r1, r2)):
        if g[r][c] != ".":
            return False
    return True

def diagFree(g, r1, c1, r2, c2):
    a = 1 if r2 > r1 else -1
    b = 1 if c2 > c1 else -1
    for i in range(0, abs(r2 - r1)):
        if g[r1 + a * i][c1 + b * i] != ".":
            return False
    return True

def rook(g, r1, c1, r2, c2):
    if r1 == r2:
        return rowFree(g, r1, c1, c2)
    if c1 == c2:
        return colFree(g, c1, r1, r2)
    return False

def bishop(g, r1, c1, r2, c2):
    return abs(r1 - r2) == abs(c1 - c2) and diagFree(g, r1, c1, r2, c2)

def queen(g, r1, c1, r2, c2):
    return rook(g, r1, c1, r2, c2) or bishop(g, r1, c1, r2, c2)

def knight(g, r1, c1, r2, c2):
    return abs(r1 - r2) + abs(c1 - c2) == 3

def king(g, r1, c1, r2, c2):
    return abs(r1 - r2) <= 1 and abs(c1 - c2) <= 1

rule = {"R": rook, "B": bishop, "Q": queen, "N": knight, "K": king}

T = int(input())
for tc in range(T):
    H, W = map(int, input().split())
    g = [input() for i in range(H)]
    left = [(i, j) for i in range(H) for j in range(W) if g[i][j] in rule]
    everyone = left[:]
    for (r1, c1) in everyone:
        for (r2, c2) in left[:]:
            if (r1, c1) != (r2, c2) and rule[g[r1][c1]](g, r1, c1, r2, c2):
                left.remove((r2, c2))
    print(len(left))
