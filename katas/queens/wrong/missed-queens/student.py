def ok(row, col):
    if board[row][col] == "#":
        return False
    for i in range(n):
        for j in range(n):
            if board[i][j] == "Q":
                if i == row or j == col:
                    return False
                if abs(i - row) == 1 and abs(j - col) == 1:
                    return False
    return True


def solve(col):
    if col == n:
        return True
    for row in range(n):
        if ok(row, col):
            board[row][col] = "Q"
            if solve(col + 1):
                return True
            board[row][col] = "."
    return False


t = int(input())
for case in range(t):
    n = int(input())
    board = [list(input()) for i in range(n)]
    if solve(0):
        print(" ".join(str(line.index("Q") + 1) for line in board))
    else:
        print("impossible")
