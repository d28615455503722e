def sign(x):
    return (x > 0) - (x < 0)


def same_line(a, b):
    return a[0] == b[0] or a[1] == b[1]


def same_diagonal(a, b):
    return abs(a[0] - b[0]) == abs(a[1] - b[1])


def clear_between(board, a, b):
    dr = sign(b[0] - a[0])
    dc = sign(b[1] - a[1])
    r, c = a[0] + dr, a[1] + dc
    while (r, c) != b:
        if board[r][c] != '.':
            return False
        else:
            return True
        r += dr
        c += dc


def attacks(board, a, b):
    kind = board[a[0]][a[1]]
    dr, dc = abs(a[0] - b[0]), abs(a[1] - b[1])
    if kind == 'R':
        return same_line(a, b) and clear_between(board, a, b)
    if kind == 'B':
        return same_diagonal(a, b) and clear_between(board, a, b)
    if kind == 'Q':
        return (same_line(a, b) or same_diagonal(a, b)) and clear_between(board, a, b)
    if kind == 'N':
        return dr * dc == 2
    return max(dr, dc) == 1


def safe(board, pieces, p):
    return not any(attacks(board, q, p) for q in pieces if q != p)


for _ in range(int(input())):
    h, w = map(int, input().split())
    board = [input().strip() for _ in range(h)]
    pieces = [(r, c) for r in range(h) for c in range(w) if board[r][c] != '.']
    print(sum(safe(board, pieces, p) for p in pieces))
