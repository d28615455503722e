"""Find the fewest knight moves from S to T on each board."""


def fewest_moves(board: list[str]) -> int:
    # TODO: return the fewest moves from S to T, or -1 if there is no route.
    # board[row][column] is ".", "#", "S" or "T".
    return 0


def main() -> None:
    for _ in range(int(input())):
        height, _width = map(int, input().split())
        board = [input() for _ in range(height)]
        print(fewest_moves(board))


if __name__ == "__main__":
    main()
