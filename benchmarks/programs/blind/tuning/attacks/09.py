def sign(x):
    if x > 0:
        return 1
    if x < 0:
        return -1
    return 0


def same_line(a, b):
    return a[0] == b[0] or a[1] == b[1]


def same_diagonal(a, b):
    return abs(a[0] - b[0]) == abs(a[1] - b[1])


def clear_between(board, a, b):
    dr = sign(b[0] - a[0])
    dc = sign(b[1] - a[1])
    r, c = a[0], a[1]
    while (r, c) != (b[0], b[1]):
        if board[r][c] != ".":
            return False
        r += dr
        c += dc
    return True


def attacks(board, a, b):
    kind = board[a[0]][a[1]]
    dr = abs(a[0] - b[0])
    dc = abs(a[1] - b[1])
    if kind == "K":
        return max(dr, dc) == 1
    if kind == "N":
        return dr * dc == 2
    if kind == "R":
        return same_line(a, b) and clear_between(board, a, b)
    if kind == "B":
        return same_diagonal(a, b) and clear_between(board, a, b)
    return (same_line(a, b) or same_diagonal(a, b)) and clear_between(board, a, b)


for _ in range(int(input())):
    h, w = map(int, input().split())
    board = [input() for _ in range(h)]
    pieces = [(r, c) for r in range(h) for c in range(w) if board[r][c] != "."]
    safe = 0
    for p in pieces:
        if not any(attacks(board, q, p) for q in pieces if q != p):
            safe += 1
    print(safe)
