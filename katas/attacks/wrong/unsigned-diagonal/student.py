"""Tests for a diagonal without absolute values, so the rising diagonals are lost."""


def same_line(a, b):
    return a[0] == b[0] or a[1] == b[1]


def same_diagonal(a, b):
    return a[0] - b[0] == a[1] - b[1]


def clear_between(a, b):
    dr, dc = b[0] - a[0], b[1] - a[1]
    n = max(abs(dr), abs(dc))
    return all(board[a[0] + dr // n * i][a[1] + dc // n * i] == "." for i in range(1, n))


def attacks(a, b):
    letter = board[a[0]][a[1]]
    if letter == "R":
        return same_line(a, b) and clear_between(a, b)
    if letter == "B":
        return same_diagonal(a, b) and clear_between(a, b)
    if letter == "Q":
        return (same_line(a, b) or same_diagonal(a, b)) and clear_between(a, b)
    if letter == "N":
        return abs(a[0] - b[0]) * abs(a[1] - b[1]) == 2
    return abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1


for _ in range(int(input())):
    h, w = map(int, input().split())
    board = [input() for _ in range(h)]
    pieces = [(r, c) for r in range(h) for c in range(w) if board[r][c] != "."]
    safe = [b for b in pieces if not any(a != b and attacks(a, b) for a in pieces)]
    print(len(safe))
