"""Try every free cell with every student as the next corner. Only for small grids."""

Cell = tuple[int, int]


def cells_holding(grid: list[str], wanted: str) -> set[Cell]:
    size = len(grid)
    cells = [(row, column) for row in range(size) for column in range(size)]
    return {(row, column) for row, column in cells if grid[row][column] == wanted}


def next_corner(previous: Cell, corner: Cell) -> Cell:
    """Walk from previous to corner, turn a right angle, and walk as far again."""
    down = corner[0] - previous[0]
    across = corner[1] - previous[1]
    return corner[0] + across, corner[1] - down


def squared_distance(a: Cell, b: Cell) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def largest_area(grid: list[str], tribe: str) -> int:
    students = cells_holding(grid, tribe)
    best = 0
    for new in cells_holding(grid, "*"):
        for second in students:
            third = next_corner(new, second)
            fourth = next_corner(second, third)
            if third in students and fourth in students:
                best = max(best, squared_distance(new, second))
    return best


def main() -> None:
    size = int(input())
    while size != -1:
        grid = [input().strip() for _ in range(size)]
        tribe = input().strip()
        print(largest_area(grid, tribe))
        size = int(input())


if __name__ == "__main__":
    main()
