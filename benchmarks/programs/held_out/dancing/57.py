def king(n):
    return 4 if n > 1 else 1


def knight(n):
    return 2 if n > 2 else 1


def bishop(n):
    return n


def rook(n):
    return n * n


table = {'K': king, 'N': knight, 'B': bishop, 'R': rook}
while True:
    try:
        size, piece = input().split()
    except (EOFError, ValueError):
        break
    print(table[piece](int(size)))
