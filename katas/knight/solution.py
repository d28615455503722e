"""Find the fewest knight moves from S to T on each board."""

from collections import deque

Cell = tuple[int, int]

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def find(board: list[str], letter: str) -> Cell:
    return divmod("".join(board).index(letter), len(board[0]))


def is_free(board: list[str], row: int, column: int) -> bool:
    return 0 <= row < len(board) and 0 <= column < len(board[0]) and board[row][column] != "#"


def fewest_moves(board: list[str]) -> int:
    start = find(board, "S")
    moves_to = {start: 0}
    queue = deque([start])
    while queue:
        # Cells leave in the order that they joined, so the nearest ones leave first.
        row, column = queue.popleft()
        if board[row][column] == "T":
            return moves_to[row, column]
        for down, across in JUMPS:
            landing = (row + down, column + across)
            if landing not in moves_to and is_free(board, *landing):
                moves_to[landing] = moves_to[row, column] + 1
                queue.append(landing)
    return -1


def main() -> None:
    for _ in range(int(input())):
        height, _width = map(int, input().split())
        print(fewest_moves([input() for _ in range(height)]))


if __name__ == "__main__":
    main()
