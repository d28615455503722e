"""List the numbers of each grid in spiral order."""

# grid[row][column] is one number. Rows and columns count from 0.
Grid = list[list[int]]


def spiral(grid: Grid) -> list[int]:
    # TODO: return the grid's numbers in the order in which the spiral meets them.
    return []


def read_grid() -> Grid:
    height = int(input().split()[0])
    return [[int(word) for word in input().split()] for _ in range(height)]


def main() -> None:
    grid_count = int(input())
    for _ in range(grid_count):
        print(*spiral(read_grid()))


if __name__ == "__main__":
    main()
