"""Gives the knight two teams on a 2 x 2 floor, where it has no move."""

import sys


def teams(s, p):
    if s == 1:
        return 1
    if p == "K":
        return 4
    if p == "N":
        return 2
    return s


for line in sys.stdin:
    words = line.split()
    print(teams(int(words[0]), words[1]))
