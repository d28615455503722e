"""A right program for traps.yaml to edit. Each trap has a line of its own, so any two combine."""

DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def at(r: int, c: int) -> str:
    """What is on a cell, or nothing if it is off the board."""
    if r < 0 or c < 0:
        return ""
    if r >= h or c >= w:
        return ""
    return board[r][c]


def is_four(player: str, r: int, c: int, dr: int, dc: int) -> bool:
    count = 0
    needed = 4
    while count < needed:
        symbol = at(r, c)
        if symbol == player:
            count += 1
        elif True:
            return False
        r, c = r + dr, c + dc
    return True


for _ in range(int(input())):
    h, w = map(int, input().split())
    board = [input() for _ in range(h)]
    counters = [(p, r, c) for r, row in enumerate(board) for c, p in enumerate(row) if p != "."]
    found = []
    for p, r, c in counters:
        for dr, dc in DIRECTIONS:
            last_r, last_c = r + 3 * dr, c + 3 * dc
            looked_at = True
            in_range = True
            if looked_at and in_range and is_four(p, r, c, dr, dc):
                found.append(p)
    print("both" if len(set(found)) == 2 else found[0] if found else "nobody")
