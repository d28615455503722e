"""Count the islands on each map, and find the size of the largest."""

Cell = tuple[int, int]

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def is_land(grid: list[str], row: int, column: int) -> bool:
    return 0 <= row < len(grid) and 0 <= column < len(grid[0]) and grid[row][column] == "#"


def flood(grid: list[str], start: Cell, painted: set[Cell]) -> int:
    """Paint the whole island that holds start, and return its size."""
    painted.add(start)
    waiting = [start]
    size = 0
    while waiting:
        row, column = waiting.pop()
        size += 1
        for down, across in STEPS:
            neighbour = (row + down, column + across)
            if neighbour not in painted and is_land(grid, *neighbour):
                # Painting it now keeps it from joining the list a second time.
                painted.add(neighbour)
                waiting.append(neighbour)
    return size


def island_sizes(grid: list[str]) -> list[int]:
    painted: set[Cell] = set()
    sizes = []
    for row in range(len(grid)):
        for column in range(len(grid[0])):
            if is_land(grid, row, column) and (row, column) not in painted:
                sizes.append(flood(grid, (row, column), painted))
    return sizes


def main() -> None:
    for _ in range(int(input())):
        height, _width = map(int, input().split())
        sizes = island_sizes([input() for _ in range(height)])
        print(len(sizes), max(sizes, default=0))


if __name__ == "__main__":
    main()
