def cell(board, r, c):
    if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]):
        return "#"
    return board[r][c]


def look(board, r, c, dr, dc):
    seen = ""
    for k in range(1, 13):
        seen += cell(board, r + k * dr, c + k * dc)
    return seen.replace(".", "")


def in_danger(board, r, c):
    for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        s = look(board, r, c, dr, dc)
        if s[0] == "R" or s[0] == "Q":
            return True
    for dr, dc in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
        d = look(board, r, c, dr, dc)
        if d[0] == "B" or d[0] == "Q":
            return True
    for dr in range(-3, 4):
        for dc in range(-3, 4):
            who = cell(board, r + dr, c + dc)
            if who == "N" and abs(dr) + abs(dc) == 3:
                return True
            if who == "K" and 1 <= dr * dr + dc * dc <= 2:
                return True
    return False


results = []
for _ in range(int(input())):
    size = input().split()
    board = [input().strip() for _ in range(int(size[0]))]
    count = 0
    for r, row in enumerate(board):
        for c, ch in enumerate(row):
            if ch != "." and not in_danger(board, r, c):
                count += 1
    results.append(count)
for x in results:
    print(x)
