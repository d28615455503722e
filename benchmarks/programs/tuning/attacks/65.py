def sign(x):
    if x > 0:
        return 1
    if x < 0:
        return -1
    return 0


def same_line(r1, c1, r2, c2):
    return r1 == r2 or c1 == c2


def same_diagonal(r1, c1, r2, c2):
    return abs(r1 - r2) == abs(c1 - c2)


def clear(board, r1, c1, r2, c2):
    dr = sign(r2 - r1)
    dc = sign(c2 - c1)
    for i in range(1, max(abs(r2 - r1), abs(c2 - c1))):
        if board[r1 + i * dr][c1 + i * dc] != ".":
            return False
    return True


def attacks(board, r1, c1, r2, c2):
    p = board[r1][c1]
    line = same_line(r1, c1, r2, c2)
    diag = same_diagonal(r1, c1, r2, c2)
    if p == "R":
        return line and clear(board, r1, c1, r2, c2)
    if p == "B":
        return diag and clear(board, r1, c1, r2, c2)
    if p == "Q":
        return (line or diag) and clear(board, r1, c1, r2, c2)
    if p == "N":
        return (abs(r1 - r2), abs(c1 - c2)) == (1, 2)
    return max(abs(r1 - r2), abs(c1 - c2)) == 1


t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    board = [input().strip() for _ in range(h)]
    pieces = [(r, c) for r in range(h) for c in range(w) if board[r][c] != "."]
    count = 0
    for r, c in pieces:
        safe = True
        for y, x in pieces:
            if (y, x) != (r, c) and attacks(board, y, x, r, c):
                safe = False
        if safe:
            count += 1
    print(count)
