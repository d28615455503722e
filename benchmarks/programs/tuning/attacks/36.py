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


def clear(board, a, b):
    dr = sign(b[0] - a[0])
    dc = sign(b[1] - a[1])
    steps = max(abs(a[0] - b[0]), abs(a[1] - b[1]))
    for i in range(1, steps):
        if board[a[0] + i * dr][a[1] + i * dc] != ".":
            return False
        return True


def attacks(board, a, b):
    kind = board[a[0]][a[1]]
    dr = abs(a[0] - b[0])
    dc = abs(a[1] - b[1])
    if kind == "R":
        return same_line(a, b) and clear(board, a, b)
    if kind == "B":
        return same_diagonal(a, b) and clear(board, a, b)
    if kind == "Q":
        return (same_line(a, b) or same_diagonal(a, b)) and clear(board, a, b)
    if kind == "N":
        return dr * dc == 2
    return max(dr, dc) == 1


def safe(board, pieces, p):
    return not any(attacks(board, q, p) for q in pieces if q != p)


for _ in range(int(input())):
    h, w = map(int, input().split())
    board = [input().strip() for _ in range(h)]
    pieces = [(r, c) for r in range(h) for c in range(w) if board[r][c] != "."]
    print(sum(1 for p in pieces if safe(board, pieces, p)))
