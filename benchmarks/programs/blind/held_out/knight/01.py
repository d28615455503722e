from collections import deque

JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

def solve(board, h, w):
    for r in range(h):
        if "S" in board[r]:
            start = (r, board[r].index("S"))
    queue = deque()
    queue.append((start[0], start[1], 0))
    seen = {start}
    while queue:
        r, c, moves = queue.pop()
        if board[r][c] == "T":
            return moves
        for dr, dc in JUMPS:
            nr = r + dr
            nc = c + dc
            if 0 <= nr < h and 0 <= nc < w and board[nr][nc] != "#" and (nr, nc) not in seen:
                seen.add((nr, nc))
                queue.append((nr, nc, moves + 1))
    return -1

t = int(input())
for i in range(t):
    h, w = map(int, input().split())
    board = [input() for j in range(h)]
    print(solve(board, h, w))
