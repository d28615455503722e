moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def search(board, h, w, start):
    queue = [(start[0], start[1], 0)]
    seen = {start}
    while queue:
        r, c, n = queue.pop()
        if board[r][c] == "T":
            return n
        for dr, dc in moves:
            a, b = r + dr, c + dc
            if 0 <= a < h and 0 <= b < w and board[a][b] != "#" and (a, b) not in seen:
                seen.add((a, b))
                queue.append((a, b, n + 1))
    return -1


for _ in range(int(input())):
    h, w = map(int, input().split())
    board = []
    for r in range(h):
        board.append(input())
        if "S" in board[r]:
            start = (r, board[r].index("S"))
    print(search(board, h, w, start))
