from collections import deque

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def find(board, letter):
    for r, row in enumerate(board):
        if letter in row:
            return r, row.index(letter)


def fewest(board, h, w):
    start = find(board, "S")
    dist = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.pop()
        for dr, dc in JUMPS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < h and 0 <= nc < w and board[nr][nc] != "#" and (nr, nc) not in dist:
                dist[(nr, nc)] = dist[(r, c)] + 1
                queue.append((nr, nc))
    return dist.get(find(board, "T"), -1)


for _ in range(int(input())):
    h, w = map(int, input().split())
    print(fewest([input() for _ in range(h)], h, w))
