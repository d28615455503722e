"""Search for a way to give out the teams, allowing one more team until it works.

This is graph colouring, and it is only quick enough for small floors.
"""

import sys

Cell = tuple[int, int]
Rivals = dict[Cell, set[Cell]]


def can_move(piece: str, start: Cell, end: Cell) -> bool:
    near, far = sorted([abs(start[0] - end[0]), abs(start[1] - end[1])])
    if piece == "K":
        return far == 1
    if piece == "N":
        return near == 1 and far == 2
    if piece == "B":
        return near == far and far > 0
    return near == 0 and far > 0


def find_rivals(size: int, piece: str) -> Rivals:
    """For each cell, the cells that must be in another team."""
    cells = [(row, column) for row in range(size) for column in range(size)]
    return {start: {end for end in cells if can_move(piece, start, end)} for start in cells}


def rival_group(rivals: Rivals, first: Cell) -> set[Cell]:
    """Some cells that are all rivals of each other, so that each needs its own team."""
    group = {first}
    for cell in sorted(rivals[first]):
        if group <= rivals[cell]:
            group.add(cell)
    return group


def allowed_teams(rivals: Rivals, teams: dict[Cell, int], cell: Cell, count: int) -> list[int]:
    taken = {teams[rival] for rival in rivals[cell] if rival in teams}
    return [team for team in range(count) if team not in taken]


def can_finish(rivals: Rivals, teams: dict[Cell, int], count: int) -> bool:
    """Can the cells that have no team yet each be given one of count teams?"""
    choices = {
        cell: allowed_teams(rivals, teams, cell, count) for cell in rivals if cell not in teams
    }
    if not choices:
        return True
    # Taking the cell with the fewest choices first finds dead ends early.
    hardest = min(choices, key=lambda cell: len(choices[cell]))
    return any(can_finish(rivals, {**teams, hardest: team}, count) for team in choices[hardest])


def fewest_teams(size: int, piece: str) -> int:
    rivals = find_rivals(size, piece)
    count = max(len(rival_group(rivals, cell)) for cell in rivals)
    while not can_finish(rivals, {}, count):
        count += 1
    return count


def main() -> None:
    for line in sys.stdin:
        size, piece = line.split()
        print(fewest_teams(int(size), piece) if int(size) <= 8 else "???")  # Too large to colour.


if __name__ == "__main__":
    main()
