"""Count the pieces that no other piece attacks."""

Board = list[str]


class Piece:
    def __init__(self, kind: str, row: int, column: int) -> None:
        self.kind = kind
        self.row = row
        self.column = column


def same_line(a: Piece, b: Piece) -> bool:
    # TODO: are the two pieces in the same row or the same column?
    return False


def same_diagonal(a: Piece, b: Piece) -> bool:
    # TODO: are the two pieces on one diagonal?
    return False


def clear_between(board: Board, a: Piece, b: Piece) -> bool:
    # TODO: is every cell between the two pieces empty? They share a line or a diagonal.
    return False


def attacks(board: Board, attacker: Piece, target: Piece) -> bool:
    # TODO: does the attacker attack the target? Use the three functions above.
    return False


def is_safe(board: Board, pieces: list[Piece], target: Piece) -> bool:
    # TODO: is the target attacked by none of the other pieces?
    return False


def find_pieces(board: Board) -> list[Piece]:
    pieces = []
    for row, cells in enumerate(board):
        for column, cell in enumerate(cells):
            if cell != ".":
                pieces.append(Piece(cell, row, column))
    return pieces


def count_safe(board: Board) -> int:
    pieces = find_pieces(board)
    return sum(1 for piece in pieces if is_safe(board, pieces, piece))


def read_board() -> Board:
    height = int(input().split()[0])
    return [input().strip() for _ in range(height)]


def main() -> None:
    board_count = int(input())
    for _ in range(board_count):
        print(count_safe(read_board()))


if __name__ == "__main__":
    main()
