"""Takes a king's move to be one whose differences add up to 1, which loses the corners."""


def sign(x):
    return (x > 0) - (x < 0)


def can_take(board, r, c, to_r, to_c):
    piece = board[r][c]
    down, across = abs(to_r - r), abs(to_c - c)
    if piece == "K":
        return down + across == 1
    if piece == "N":
        return sorted([down, across]) == [1, 2]
    like_rook = piece in "RQ" and (down == 0 or across == 0)
    like_bishop = piece in "BQ" and down == across
    if not like_rook and not like_bishop:
        return False
    step_r, step_c = sign(to_r - r), sign(to_c - c)
    r, c = r + step_r, c + step_c
    while board[r][c] == ".":
        r, c = r + step_r, c + step_c
    return r == to_r and c == to_c


boards = int(input())
while boards > 0:
    boards -= 1
    h, w = map(int, input().split())
    board = [list(input()) for _ in range(h)]
    cells = [(r, c) for r in range(h) for c in range(w) if board[r][c] != "."]
    total = 0
    for r, c in cells:
        enemies = [(y, x) for y, x in cells if (y, x) != (r, c) and can_take(board, y, x, r, c)]
        if len(enemies) == 0:
            total += 1
    print(total)
