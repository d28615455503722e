def safe(queens, col):
    row = len(queens)
    for r, c in enumerate(queens):
        if c == col or abs(c - col) == row - r:
            return False
    return True


def place(board, queens):
    if len(queens) == len(board):
        return True
    for col in range(len(board)):
        if board[len(queens)][col] == "." and safe(queens, col):
            queens.append(col)
            if place(board, queens):
                return True
            queens.pop()
    return False


for _ in range(int(input())):
    n = int(input())
    board = [input() for _ in range(n)]
    queens = []
    if place(board, queens):
        print(*queens)
    else:
        print("impossible")
