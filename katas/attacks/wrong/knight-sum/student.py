"""Takes a knight's move to be any whose row and column differences add up to 3."""

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
SLIDES = {"R": STRAIGHT, "B": DIAGONAL, "Q": STRAIGHT + DIAGONAL}
for _ in range(int(input())):
    h, w = map(int, input().split())
    rows = [input() for _ in range(h)]
    pieces = {(r, c) for r in range(h) for c in range(w) if rows[r][c] != "."}
    hit = set()
    for r, c in pieces:
        if rows[r][c] == "N":
            for y, x in pieces:
                if abs(y - r) + abs(x - c) == 3:
                    hit.add((y, x))
        elif rows[r][c] == "K":
            for dr, dc in STRAIGHT + DIAGONAL:
                hit.add((r + dr, c + dc))
        else:
            for dr, dc in SLIDES[rows[r][c]]:
                y, x = r + dr, c + dc
                while 0 <= y < h and 0 <= x < w and rows[y][x] == ".":
                    y += dr
                    x += dc
                hit.add((y, x))
    print(len(pieces - hit))
