def is_alive(board, i, j):
    try:
        return board[i][j] == "#"
    except IndexError:
        return False


OFFSETS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
how_many = int(input())
for number in range(how_many):
    rows, cols = [int(v) for v in input().split()]
    board = [input() for v in range(rows)]
    after = [["."] * cols for v in range(rows)]
    for i in range(rows):
        for j in range(cols):
            friends = sum(is_alive(board, i + p, j + q) for p, q in OFFSETS)
            if friends == 3:
                after[i][j] = "#"
            if friends == 2:
                after[i][j] = board[i][j]
    for r in after:
        print(*r)
