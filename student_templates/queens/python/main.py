"""Place a queen in every row of each board, so that no two attack each other."""


def place_queens(board: list[str]) -> list[int] | None:
    # TODO: return the column of each row's queen, numbered from 1, or None if there is no way.
    # board[row][column] is "." for a free cell and "#" for a blocked one.
    return None


def main() -> None:
    for _ in range(int(input())):
        board = [input() for _ in range(int(input()))]
        columns = place_queens(board)
        if columns is None:
            print("impossible")
        else:
            print(*columns)


if __name__ == "__main__":
    main()
