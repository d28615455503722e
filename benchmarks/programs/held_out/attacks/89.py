import sys


def sign(x):
    return (x > 0) - (x < 0)


def same_line(a, b):
    return a[0] == b[0] or a[1] == b[1]


def same_diagonal(a, b):
    return abs(a[0] - b[0]) == abs(a[1] - b[1])


def clear_between(board, a, b):
    dr, dc = sign(b[0] - a[0]), sign(b[1] - a[1])
    steps = max(abs(b[0] - a[0]), abs(b[1] - a[1]))
    return all((a[0] + dr * k, a[1] + dc * k) not in board for k in range(1, steps))


def attacks(board, a, b):
    kind = board[a]
    dr, dc = abs(a[0] - b[0]), abs(a[1] - b[1])
    if kind == "K":
        return max(dr, dc) == 1
    if kind == "N":
        return sorted((dr, dc)) == [1, 2]
    if kind == "R":
        return same_line(a, b) and clear_between(board, a, b)
    if kind == "B":
        return same_diagonal(a, b) and clear_between(board, a, b)
    return same_line(a, b) or same_diagonal(a, b) and clear_between(board, a, b)


def safe(board, piece):
    return not any(attacks(board, other, piece) for other in board if other != piece)


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    h, w = int(next(words)), int(next(words))
    board = {}
    for r in range(h):
        row = next(words)
        for c in range(w):
            if row[c] != ".":
                board[r, c] = row[c]
    print(sum(safe(board, p) for p in board))
