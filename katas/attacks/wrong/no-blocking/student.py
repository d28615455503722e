"""Lets rooks, bishops and queens see through the pieces in their way."""


def attacks(kind, r1, c1, r2, c2):
    dr = abs(r1 - r2)
    dc = abs(c1 - c2)
    if kind == "N":
        return dr * dc == 2
    if kind == "K":
        return dr <= 1 and dc <= 1
    if kind == "R":
        return dr == 0 or dc == 0
    if kind == "B":
        return dr == dc
    return dr == 0 or dc == 0 or dr == dc


for _ in range(int(input())):
    h, w = map(int, input().split())
    board = [input() for _ in range(h)]
    pieces = [(r, c) for r in range(h) for c in range(w) if board[r][c] != "."]
    count = 0
    for r2, c2 in pieces:
        safe = True
        for r1, c1 in pieces:
            if (r1, c1) != (r2, c2) and attacks(board[r1][c1], r1, c1, r2, c2):
                safe = False
        if safe:
            count += 1
    print(count)
