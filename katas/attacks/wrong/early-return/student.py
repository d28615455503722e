"""The between-check answers after its first cell, and returns nothing if there is none."""


def clear(board, r, c, dr, dc):
    steps = max(abs(dr), abs(dc))
    for i in range(1, steps):
        if board[r + i * dr // steps][c + i * dc // steps] != ".":
            return False
        return True


def attacks(board, a, b):
    kind = board[a[0]][a[1]]
    dr, dc = b[0] - a[0], b[1] - a[1]
    if kind == "N":
        return abs(dr * dc) == 2
    if kind == "K":
        return max(abs(dr), abs(dc)) == 1
    if kind in "RQ" and (dr == 0 or dc == 0):
        return clear(board, a[0], a[1], dr, dc)
    if kind in "BQ" and abs(dr) == abs(dc):
        return clear(board, a[0], a[1], dr, dc)
    return False


t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    board = [input() for _ in range(h)]
    pieces = [(r, c) for r in range(h) for c in range(w) if board[r][c] != "."]
    count = 0
    for b in pieces:
        if not any(attacks(board, a, b) for a in pieces if a != b):
            count += 1
    print(count)
