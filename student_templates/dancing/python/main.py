"""Find the least number of teams for each dance floor."""

import sys


def fewest_teams(size: int, piece: str) -> int:
    # TODO: return the least number of teams for this size and piece (K, N, B or R).
    return 0


def main() -> None:
    for line in sys.stdin:
        size, piece = line.split()
        print(fewest_teams(int(size), piece))


if __name__ == "__main__":
    main()
