"""Follow every way there, and every way back, one step at a time."""

import math

Cell = tuple[int, int]
MOST_PATHS = 100_000


def walks(open_cells: set[Cell], here: Cell, goal: Cell, step: int) -> int:
    if here not in open_cells:
        return 0
    if here == goal:
        return 1
    row, column = here
    vertical = walks(open_cells, (row + step, column), goal, step)
    return vertical + walks(open_cells, (row, column + step), goal, step)


def main() -> None:
    for _ in range(int(input())):
        height, width = map(int, input().split())
        town = [input() for _ in range(height)]
        cells = {(r, c) for r in range(height) for c in range(width) if town[r][c] == "."}
        home, market = (0, 0), (height - 1, width - 1)
        if math.comb(height + width - 2, height - 1) > MOST_PATHS:
            print("???")
        else:
            print(walks(cells, home, market, 1) * walks(cells, market, home, -1))


if __name__ == "__main__":
    main()
