def king(n):
    return 4 if n > 1 else 1


def knight(n):
    return 2 if n > 2 else 1


def bishop(n):
    return n


def rook(n):
    return n


table = {'K': knight, 'N': king, 'B': bishop, 'R': rook}
while True:
    try:
        size, piece = input().split()
    except (EOFError, ValueError):
        break
    print(table[piece](int(size)))
