def in_danger(board, r, c):
    h = len(board)
    w = len(board[0])
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            if dr == 0 and dc == 0:
                continue
            y = r + dr
            x = c + dc
            if 0 <= y < h and 0 <= x < w and board[y][x] == "K":
                return True
            while 0 <= y < h and 0 <= x < w:
                ch = board[y][x]
                if dr == 0 or dc == 0:
                    if ch == "R" or ch == "Q":
                        return True
                    if ch != ".":
                        break
                else:
                    if ch == "B" or ch == "Q":
                        return True
                    if ch != ".":
                        break
                y += dr
                x += dc
    for dr, dc in [(1, 2), (1, -2), (-1, 2), (-1, -2), (2, 1), (2, -1), (-2, 1), (-2, -1)]:
        try:
            if board[r + dr][c + dc] == "N":
                return True
        except IndexError:
            pass
    return False


results = []
for _ in range(int(input())):
    size = input().split()
    board = [input().strip() for _ in range(int(size[0]))]
    n = 0
    for r, line in enumerate(board):
        for c, ch in enumerate(line):
            if ch != "." and not in_danger(board, r, c):
                n += 1
    results.append(n)
for n in results:
    print(n)
