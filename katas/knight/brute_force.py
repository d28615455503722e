"""List every pair of cells a move apart, and improve the distances until none changes."""

import itertools


def fewest_moves(board: list[str]) -> int | str:
    cells = {(r, c): x for r, row in enumerate(board) for c, x in enumerate(row) if x != "#"}
    if len(cells) > 150:
        return "???"  # Too many pairs to try.
    pairs = itertools.permutations(cells, 2)
    moves = [(a, b) for a, b in pairs if (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 == 5]
    never = len(cells)
    distance = {cell: 0 if letter == "S" else never for cell, letter in cells.items()}
    while shortcuts := [(a, b) for a, b in moves if distance[a] + 1 < distance[b]]:
        for a, b in shortcuts:
            distance[b] = min(distance[b], distance[a] + 1)
    [answer] = [distance[cell] for cell, letter in cells.items() if letter == "T"]
    return -1 if answer == never else answer


def main() -> None:
    for _ in range(int(input())):
        height = int(input().split()[0])
        print(fewest_moves([input() for _ in range(height)]))


if __name__ == "__main__":
    main()
