"""Place a queen in every row of each board, so that no two attack each other."""


def is_safe(queens: list[int], column: int) -> bool:
    """May the next row's queen stand in this column? queens holds the columns of those above."""
    rows_apart = len(queens)
    for other in queens:
        if other == column or abs(other - column) == rows_apart:
            return False
        rows_apart -= 1
    return True


def can_finish(board: list[str], queens: list[int]) -> bool:
    """Add queens until every row has one. If that fails, leave queens as it was."""
    row = len(queens)
    if row == len(board):
        return True
    for column, cell in enumerate(board[row]):
        if cell == "." and is_safe(queens, column):
            queens.append(column)
            if can_finish(board, queens):
                return True
            queens.pop()  # A dead end: take the queen back, and try the next column.
    return False


def main() -> None:
    for _ in range(int(input())):
        board = [input() for _ in range(int(input()))]
        queens: list[int] = []
        if can_finish(board, queens):
            print(*(column + 1 for column in queens))
        else:
            print("impossible")


if __name__ == "__main__":
    main()
