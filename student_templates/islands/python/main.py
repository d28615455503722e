"""Count the islands on each map, and find the size of the largest."""


def survey(grid: list[str]) -> tuple[int, int]:
    # TODO: return the number of islands and the size of the largest.
    # grid[row][column] is "#" for land and "." for water.
    return 0, 0


def main() -> None:
    for _ in range(int(input())):
        height, _width = map(int, input().split())
        grid = [input() for _ in range(height)]
        count, largest = survey(grid)
        print(count, largest)


if __name__ == "__main__":
    main()
