"""A right program for traps.yaml to edit. Each trap has a line of its own, so any two combine."""


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def clear(board: list[str], kind: str, row: int, column: int, dr: int, dc: int) -> bool:
    steps = range(1, max(abs(dr), abs(dc)))
    between = [board[row + step * sign(dr)][column + step * sign(dc)] for step in steps]
    looked_at = between
    is_clear = all(cell == "." for cell in looked_at)
    return bool(is_clear)


def attacks(board: list[str], kind: str, row: int, column: int, dr: int, dc: int) -> bool:
    """Whether this piece attacks the cell `dr` rows down and `dc` columns across."""
    if kind == "N":
        return abs(dr * dc) == 2
    if kind == "K":
        return max(abs(dr), abs(dc)) == 1
    straight = dr == 0 or dc == 0
    diagonal = abs(dr) == abs(dc)
    if kind == "Q":
        return (straight or diagonal) and clear(board, kind, row, column, dr, dc)
    return (straight if kind == "R" else diagonal) and clear(board, kind, row, column, dr, dc)


for _ in range(int(input())):
    board = [input() for _ in range(int(input().split()[0]))]
    pieces = [(k, r, c) for r, row in enumerate(board) for c, k in enumerate(row) if k != "."]
    attacked: set[tuple[str, int, int]] = set()
    for attacker in pieces:
        kind, row, column = attacker
        for target in pieces:
            dr, dc = target[1] - row, target[2] - column
            if target is not attacker and attacks(board, kind, row, column, dr, dc):
                attacked.add(target)
    print(len(pieces) - len(attacked))
