def teams(size, piece):
    table = {
        'K': min(size, 3) ** 2,
        'N': 2 if size > 2 else 1,
        'B': 2 * size - 1,
        'R': size,
    }
    return table[piece]


while True:
    try:
        size, piece = input().split()
    except EOFError:
        break
    print(teams(int(size), piece))
