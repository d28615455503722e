"""List the numbers of each grid in spiral order."""

Grid = list[list[int]]


def spiral(grid: Grid) -> list[int]:
    # The cells still to visit are in rows top to bottom and columns left to right, ends included.
    top, bottom = 0, len(grid) - 1
    left, right = 0, len(grid[0]) - 1
    numbers = []
    while top <= bottom and left <= right:
        for column in range(left, right + 1):
            numbers.append(grid[top][column])
        top += 1

        for row in range(top, bottom + 1):
            numbers.append(grid[row][right])
        right -= 1

        # If only one row or one column was left, it is used up, and there is no way back.
        if top > bottom or left > right:
            break

        for column in range(right, left - 1, -1):
            numbers.append(grid[bottom][column])
        bottom -= 1

        for row in range(bottom, top - 1, -1):
            numbers.append(grid[row][left])
        left += 1
    return numbers


def read_grid() -> Grid:
    height = int(input().split()[0])
    return [[int(word) for word in input().split()] for _ in range(height)]


def main() -> None:
    grid_count = int(input())
    for _ in range(grid_count):
        print(*spiral(read_grid()))


if __name__ == "__main__":
    main()
