"""Show in every empty cell how many mines are next to it."""


def count_mines(field: list[str], row: int, column: int) -> int:
    # field[row][column] is one cell, "*" or ".". Rows and columns count from 0.
    # The field has len(field) rows and len(field[0]) columns.
    # TODO: return how many of this cell's neighbours hold a mine.
    return 0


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
