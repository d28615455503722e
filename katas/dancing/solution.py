"""Find the least number of teams for each dance floor."""

import sys


def fewest_teams(size: int, piece: str) -> int:
    if piece == "K":
        # The four dancers of a 2 x 2 block all differ, and that block can tile the floor.
        return 1 if size == 1 else 4
    if piece == "N":
        # A knight needs a 3 x 3 floor to move, and always lands on the other chessboard colour.
        return 1 if size <= 2 else 2
    # A whole row (rook) or long diagonal (bishop) must differ, and that many teams are enough.
    return size


def main() -> None:
    for line in sys.stdin:
        size, piece = line.split()
        print(fewest_teams(int(size), piece))


if __name__ == "__main__":
    main()
