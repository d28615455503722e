def ok(row, col):
    if board[row][col] == "#":
        return False
    if "Q" in board[row]:
        return False
    for step in [-1, 1]:
        i = row + step
        j = col - 1
        while 0 <= i < n and j >= 0 and board[i][j] != "#":
            if board[i][j] == "Q":
                return False
            i += step
            j -= 1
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
