def first_piece(board, r, c, dr, dc):
    steps = 0
    while True:
        r += dr
        c += dc
        steps += 1
        if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]):
            return ".", steps
        if dr != 0 and dc != 0:
            if board[r][c] in "BQ" or (board[r][c] == "K" and steps == 1):
                return board[r][c], steps
        elif board[r][c] != ".":
            return board[r][c], steps


def in_danger(board, r, c):
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            if dr == 0 and dc == 0:
                continue
            piece, steps = first_piece(board, r, c, dr, dc)
            if piece == "Q" or (piece == "K" and steps == 1):
                return True
            if piece == ("B" if dr and dc else "R"):
                return True
    # horses
    for dr in (-2, -1, 1, 2):
        for dc in (-2, -1, 1, 2):
            if abs(dr) != abs(dc) and r + dr >= 0 and c + dc >= 0:
                try:
                    if board[r + dr][c + dc] == "N":
                        return True
                except IndexError:
                    pass
    return False


answers = []
for _ in range(int(input())):
    height, width = map(int, input().split())
    board = [input().rstrip() for _ in range(height)]
    ok = 0
    for r in range(height):
        for c in range(width):
            if board[r][c] != "." and not in_danger(board, r, c):
                ok += 1
    answers.append(ok)
for a in answers:
    print(a)
