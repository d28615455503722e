from sys import stdin


def king(n):
    if n < 3:
        return n * n
    return 9


def knight(n):
    if n < 3:
        return 1
    return 2


def bishop(n):
    if n < 3:
        return n
    return 2 * n - 1


def rook(n):
    return n


rules = {'K': king, 'N': knight, 'B': bishop, 'R': rook}

for row in stdin.readlines():
    number, name = row.strip().split()
    print(rules[name](int(number)))
