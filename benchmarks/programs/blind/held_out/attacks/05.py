def look(r, c, dr, dc):
    dist = 1
    r += dr
    c += dc
    while r >= 0 and r < h and c >= 0 and c < w:
        if board[r][c] != ".":
            return board[r][c], dist
        r += dr
        c += dc
        dist += 1
    return ".", 0

def is_safe(r, c):
    for dr, dc in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
        who, dist = look(r, c, dr, dc)
        if who == "R" or who == "Q":
            return False
        if who == "K" and dist == 1:
            return False
    for dr, dc in [(1, 1), (1, -1), (-1, 1), (-1, -1)]:
        who, dist = look(r, c, dr, dc)
        if who == "B" or who == "Q":
            return False
    for dr, dc in [(2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)]:
        if 0 <= r + dr < h and 0 <= c + dc < w:
            if board[r + dr][c + dc] == "N":
                return False
    return True

boards = int(input())
for i in range(boards):
    h, w = map(int, input().split())
    board = []
    for j in range(h):
        board.append(input())
    result = 0
    for r in range(h):
        for c in range(w):
            if board[r][c] != "." and is_safe(r, c):
                result = result + 1
    print(result)
