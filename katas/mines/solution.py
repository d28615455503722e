"""Show in every empty cell how many mines are next to it."""


def is_mine(field: list[str], row: int, column: int) -> bool:
    """A place outside the field holds no mine."""
    if row < 0 or row >= len(field):
        return False
    if column < 0 or column >= len(field[0]):
        return False
    return field[row][column] == "*"


def count_mines(field: list[str], row: int, column: int) -> int:
    # This looks at the cell itself too, which does no harm because the cell is empty.
    count = 0
    for near_row in [row - 1, row, row + 1]:
        for near_column in [column - 1, column, column + 1]:
            if is_mine(field, near_row, near_column):
                count += 1
    return count


def print_map(field: list[str]) -> None:
    for row in range(len(field)):
        line = ""
        for column in range(len(field[row])):
            if field[row][column] == "*":
                line += "*"
            else:
                line += str(count_mines(field, row, column))
        print(line)


def read_field() -> list[str]:
    height = int(input().split()[0])
    field = []
    for _ in range(height):
        field.append(input().strip())
    return field


def main() -> None:
    field_count = int(input())
    for _ in range(field_count):
        print_map(read_field())


if __name__ == "__main__":
    main()
