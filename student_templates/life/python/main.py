"""Work out each grid after one step of the Game of Life."""

# grid[row][column] is "#" or ".". Rows and columns count from 0.
Grid = list[list[str]]


def live_neighbours(grid: Grid, row: int, column: int) -> int:
    # TODO: return how many of this cell's neighbours are alive.
    return 0


def step(grid: Grid) -> Grid:
    # TODO: return the grid as it is one step later. Use the function above.
    return grid


def read_grid() -> Grid:
    height = int(input().split()[0])
    return [list(input().strip()) for _ in range(height)]


def main() -> None:
    grid_count = int(input())
    for _ in range(grid_count):
        for cells in step(read_grid()):
            print("".join(cells))


if __name__ == "__main__":
    main()
