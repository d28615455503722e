"""Gives a team to every cell of the king's neighbourhood, up to 3 x 3."""

import sys


def king(size):
    side = min(size, 3)
    return side * side


def knight(size):
    if size < 3:
        return 1
    return 2


for line in sys.stdin.readlines():
    number, letter = line.split()
    if letter == "K":
        print(king(int(number)))
    elif letter == "N":
        print(knight(int(number)))
    else:
        print(number)
