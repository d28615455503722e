def free(board, r1, c1, r2, c2):
    steps = max(abs(r2 - r1), abs(c2 - c1))
    sr = (r2 - r1) // steps
    sc = (c2 - c1) // steps
    for k in range(1, steps):
        if board[r1 + k * sr][c1 + k * sc] != '.':
            return False
    return True


def can_take(board, one, two):
    letter, r1, c1 = one
    other, r2, c2 = two
    rows = abs(r1 - r2)
    cols = abs(c1 - c2)
    if letter == 'K':
        return max(rows, cols) == 1
    elif letter == 'N':
        return rows + cols == 3
    elif letter == 'R':
        return (rows == 0 or cols == 0) and free(board, r1, c1, r2, c2)
    elif letter == 'B':
        return rows == cols and free(board, r1, c1, r2, c2)
    else:
        return rows == 0 or cols == 0 or rows == cols and free(board, r1, c1, r2, c2)


for case in range(int(input())):
    height, width = [int(x) for x in input().split()]
    board = []
    pieces = []
    for r in range(height):
        line = input()
        board.append(line)
        for c in range(width):
            if line[c] != '.':
                pieces.append((line[c], r, c))
    answer = 0
    for target in pieces:
        ok = True
        for enemy in pieces:
            if enemy != target and can_take(board, enemy, target):
                ok = False
        if ok:
            answer += 1
    print(answer)
