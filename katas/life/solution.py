"""Work out each grid after one step of the Game of Life."""

Grid = list[str]


def is_alive(grid: Grid, row: int, column: int) -> bool:
    """Nothing lives outside the grid."""
    is_inside = 0 <= row < len(grid) and 0 <= column < len(grid[0])
    return is_inside and grid[row][column] == "#"


def live_neighbours(grid: Grid, row: int, column: int) -> int:
    count = 0
    for near_row in [row - 1, row, row + 1]:
        for near_column in [column - 1, column, column + 1]:
            is_itself = near_row == row and near_column == column
            if not is_itself and is_alive(grid, near_row, near_column):
                count += 1
    return count


def will_live(grid: Grid, row: int, column: int) -> bool:
    count = live_neighbours(grid, row, column)
    if is_alive(grid, row, column):
        return count in [2, 3]
    return count == 3


def step(old: Grid) -> Grid:
    # The old grid is only read and the new one only written, so all cells change at once.
    new = []
    for row in range(len(old)):
        line = ""
        for column in range(len(old[row])):
            line += "#" if will_live(old, row, column) else "."
        new.append(line)
    return new


def read_grid() -> Grid:
    height = int(input().split()[0])
    return [input().strip() for _ in range(height)]


def main() -> None:
    grid_count = int(input())
    for _ in range(grid_count):
        for line in step(read_grid()):
            print(line)


if __name__ == "__main__":
    main()
