def teams(size, piece):
    table = {
        'K': min(size, 2) ** 2,
        'N': 2 if size > 2 else 1,
        'B': size,
        'R': size,
    }
    return table[piece]


size, piece = input().split()
print(teams(int(size), piece))
