"""A right program for traps.yaml to edit. Each trap has a line of its own, so any two combine."""

import sys


def fewest_teams(size: int, piece: str) -> object:
    if piece == "K":
        if size == 1:
            return 1
        return 4
    if piece == "N":
        return 2 if size > 2 else 1
    if piece == "B":
        return +size
    return size


for line in sys.stdin:
    size, letter = line.split()
    print(fewest_teams(int(size), letter))
