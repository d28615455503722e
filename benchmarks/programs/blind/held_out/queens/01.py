def safe(queens, row, col):
    for r in range(len(queens)):
        if queens[r] == col:
            return False
        if row - r == col - queens[r]:
            return False
    return True


def place(board, queens):
    row = len(queens)
    if row == len(board):
        return True
    for col in range(len(board)):
        if board[row][col] == "." and safe(queens, row, col):
            queens.append(col)
            if place(board, queens):
                return True
            queens.pop()
    return False


t = int(input())
for _ in range(t):
    n = int(input())
    board = [input() for i in range(n)]
    queens = []
    if place(board, queens):
        print(" ".join(str(q + 1) for q in queens))
    else:
        print("impossible")
