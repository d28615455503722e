def ok(cols, c):
    r = len(cols)
    for row, col in enumerate(cols):
        if col == c or abs(col - c) == r - row:
            return False
    return True


def place(board, cols):
    if len(cols) == len(board):
        return True
    for c in range(len(board)):
        if board[len(cols)][c] == "." and ok(cols, c):
            cols.append(c)
            if place(board, cols):
                return True
            cols.pop()
    return False


for _ in range(int(input())):
    n = int(input())
    board = [input() for _ in range(n)]
    cols = []
    if place(board, cols):
        print(*cols)
    else:
        print("impossible")
