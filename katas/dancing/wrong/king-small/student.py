"""Gives the king four teams even on a floor of one cell."""

import sys

for line in sys.stdin:
    size, piece = line.split()
    size = int(size)
    if piece == "K":
        print(4)
    elif piece == "N":
        print(1 if size <= 2 else 2)
    else:
        print(size)
