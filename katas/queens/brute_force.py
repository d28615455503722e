"""Try every way to choose one free cell from each row."""

import itertools
import math


def place(board: list[str]) -> str:
    size = len(board)
    choices = [[c + 1 for c, cell in enumerate(row) if cell == "."] for row in board]
    if math.prod(map(len, choices)) > 50_000:
        return "???"  # Too many ways to try.
    for columns in itertools.product(*choices):
        lines = ({c + slope * r for r, c in enumerate(columns)} for slope in (0, 1, -1))
        if all(len(used) == size for used in lines):
            return " ".join(map(str, columns))
    return "impossible"


def main() -> None:
    for _ in range(int(input())):
        print(place([input() for _ in range(int(input()))]))


if __name__ == "__main__":
    main()
