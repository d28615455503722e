"""Say who has four in a row on each board."""

Board = list[str]

# Right, down, down-right and down-left. The other four give the same lines from their far ends.
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def holds(board: Board, player: str, row: int, column: int) -> bool:
    """Whether the cell is on the board and has one of the player's counters."""
    on_board = 0 <= row < len(board) and 0 <= column < len(board[0])
    return on_board and board[row][column] == player


def four_from(board: Board, player: str, row: int, column: int, direction: tuple[int, int]) -> bool:
    row_step, column_step = direction
    return all(holds(board, player, row + k * row_step, column + k * column_step) for k in range(4))


def has_four(board: Board, player: str) -> bool:
    for row in range(len(board)):
        for column in range(len(board[0])):
            for direction in DIRECTIONS:
                if four_from(board, player, row, column, direction):
                    return True
    return False


def winner(board: Board) -> str:
    x_has_four = has_four(board, "X")
    o_has_four = has_four(board, "O")
    if x_has_four and o_has_four:
        return "both"
    if x_has_four:
        return "X"
    if o_has_four:
        return "O"
    return "nobody"


def read_board() -> Board:
    height = int(input().split()[0])
    return [input().strip() for _ in range(height)]


def main() -> None:
    board_count = int(input())
    for _ in range(board_count):
        print(winner(read_board()))


if __name__ == "__main__":
    main()
