"""Walk outwards from every piece, and cross off each piece that the walk meets."""

Cell = tuple[int, int]

STRAIGHT = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
DIRECTIONS = {
    "R": STRAIGHT,
    "B": DIAGONAL,
    "Q": STRAIGHT + DIAGONAL,
    "K": STRAIGHT + DIAGONAL,
    "N": JUMPS,
}


def walk(cells: dict[Cell, str], start: Cell, direction: Cell) -> Cell:
    """Where the piece on start stops. That may be just off the board."""
    slides = cells[start] in "RBQ"
    row, column = start
    while True:
        row += direction[0]
        column += direction[1]
        if not slides or cells.get((row, column)) != ".":
            return row, column


def count_safe(cells: dict[Cell, str]) -> int:
    occupied = {cell for cell in cells if cells[cell] != "."}
    attacked = set()
    for cell in occupied:
        for direction in DIRECTIONS[cells[cell]]:
            attacked.add(walk(cells, cell, direction))
    return len(occupied - attacked)


def read_cells() -> dict[Cell, str]:
    height, width = map(int, input().split())
    rows = [input() for _ in range(height)]
    return {(row, column): rows[row][column] for row in range(height) for column in range(width)}


def main() -> None:
    for _ in range(int(input())):
        print(count_safe(read_cells()))


if __name__ == "__main__":
    main()
