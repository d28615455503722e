import sys

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SLANT = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, 1)]
MOVES = {"R": STRAIGHT, "B": SLANT, "Q": STRAIGHT + SLANT, "K": STRAIGHT + SLANT, "N": JUMPS}


def solve(h, w, rows):
    marked = set()
    total = 0
    for y in range(h):
        for x in range(w):
            ch = rows[y][x]
            if ch == ".":
                continue
            total += 1
            for dy, dx in MOVES[ch]:
                ny, nx = y + dy, x + dx
                while 0 <= ny < h and 0 <= nx < w:
                    if rows[ny][nx] != ".":
                        marked.add((ny, nx))
                        break
                    if ch in "KN":
                        break
                    ny += dy
                    nx += dx
    return total - len(marked)


words = iter(sys.stdin.read().split())
for case in range(int(next(words))):
    h = int(next(words))
    w = int(next(words))
    print(solve(h, w, [next(words) for i in range(h)]))
