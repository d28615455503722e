import sys


def king(n):
    return 1 if n == 1 else 4


def knight(n):
    return 2 if n >= 3 else 1


def bishop(n):
    return n


def rook(n):
    return n


table = {"K": king, "N": knight, "B": bishop, "R": rook}
for row in sys.stdin.read().splitlines():
    n = int(row[0])
    letter = row[-1]
    print(table[letter](n))
