DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def four(board, player, row, col, d):
    for k in range(4):
        r = row + k * d[0]
        c = col + k * d[1]
        if r >= len(board) or c >= len(board[0]):
            return False
        if board[r][c] != player:
            return False
    return True


def wins(board, player):
    for row in range(len(board)):
        for col in range(len(board[0])):
            for d in DIRECTIONS:
                if four(board, player, row, col, d):
                    return True
    return False


t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    board = [input() for _ in range(h)]
    x = wins(board, "X")
    o = wins(board, "O")
    if x and o:
        print("both")
    elif x:
        print("X")
    elif o:
        print("O")
    else:
        print("nobody")
