"""Say who has four in a row on each board."""


def winner(board: list[str]) -> str:
    # board[row][column] is ".", "X" or "O". Rows and columns are numbered from 0.
    # TODO: return "X", "O", "both" or "nobody".
    return "nobody"


def read_board() -> list[str]:
    height = int(input().split()[0])
    return [input().strip() for _ in range(height)]


def main() -> None:
    board_count = int(input())
    for _ in range(board_count):
        print(winner(read_board()))


if __name__ == "__main__":
    main()
