"""Count the pieces that no other piece attacks."""

Board = list[str]


class Piece:
    def __init__(self, kind: str, row: int, column: int) -> None:
        self.kind = kind
        self.row = row
        self.column = column


def sign(number: int) -> int:
    if number == 0:
        return 0
    return 1 if number > 0 else -1


def same_line(a: Piece, b: Piece) -> bool:
    return a.row == b.row or a.column == b.column


def same_diagonal(a: Piece, b: Piece) -> bool:
    return abs(a.row - b.row) == abs(a.column - b.column)


def clear_between(board: Board, a: Piece, b: Piece) -> bool:
    """The two pieces must share a line or a diagonal."""
    row_step = sign(b.row - a.row)
    column_step = sign(b.column - a.column)
    distance = max(abs(b.row - a.row), abs(b.column - a.column))
    for steps in range(1, distance):
        if board[a.row + steps * row_step][a.column + steps * column_step] != ".":
            return False
    return True


def attacks(board: Board, attacker: Piece, target: Piece) -> bool:
    rows_apart = abs(attacker.row - target.row)
    columns_apart = abs(attacker.column - target.column)
    if attacker.kind == "N":
        return (rows_apart, columns_apart) in [(1, 2), (2, 1)]
    if attacker.kind == "K":
        return max(rows_apart, columns_apart) == 1

    straight = same_line(attacker, target)
    diagonal = same_diagonal(attacker, target)
    if attacker.kind == "R":
        return straight and clear_between(board, attacker, target)
    if attacker.kind == "B":
        return diagonal and clear_between(board, attacker, target)
    return (straight or diagonal) and clear_between(board, attacker, target)


def is_safe(board: Board, pieces: list[Piece], target: Piece) -> bool:
    return not any(attacks(board, other, target) for other in pieces if other is not target)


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
