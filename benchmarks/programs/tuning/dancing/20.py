def king(n):
    return min(n, 2) ** 2


def knight(n):
    return 2 if n > 2 else 1


def bishop(n):
    return n


def rook(n):
    return n


table = {'K': knight, 'N': king, 'B': bishop, 'R': rook}

while True:
    try:
        parts = input().split()
    except EOFError:
        break
    if parts:
        print(table[parts[1]](int(parts[0])))
