def same_line(a, b):
    return a[0] == b[0] or a[1] == b[1]

def same_diagonal(a, b):
    return abs(a[0] - b[0]) == abs(a[1] - b[1])

def sign(x):
    if x < 0:
        return -1
    if x > 0:
        return 1
    return 0

def clear_between(a, b, board):
    dr = sign(b[0] - a[0])
    dc = sign(b[1] - a[1])
    r = a[0] + dr
    c = a[1] + dc
    while r != b[0] and c != b[1]:
        if board[r][c] != ".":
            return False
        r += dr
        c += dc
    return True

def attacks(a, b, board):
    kind = board[a[0]][a[1]]
    dr = abs(a[0] - b[0])
    dc = abs(a[1] - b[1])
    if kind == "R":
        return same_line(a, b) and clear_between(a, b, board)
    if kind == "B":
        return same_diagonal(a, b) and clear_between(a, b, board)
    if kind == "Q":
        return (same_line(a, b) or same_diagonal(a, b)) and clear_between(a, b, board)
    if kind == "N":
        return dr * dc == 2
    return dr <= 1 and dc <= 1

t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    board = [input() for i in range(h)]
    pieces = [(r, c) for r in range(h) for c in range(w) if board[r][c] != "."]
    safe = 0
    for p in pieces:
        if not any(attacks(q, p, board) for q in pieces if q != p):
            safe += 1
    print(safe)
