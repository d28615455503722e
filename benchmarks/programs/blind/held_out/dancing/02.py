def teams(size, piece):
    if piece == 'R' or piece == 'B':
        return size
    if piece == 'N':
        if size < 3:
            return 1
        return 2
    if piece == 'K':
        return min(size, 3) ** 2


while True:
    try:
        parts = input().split()
    except EOFError:
        break
    print(teams(int(parts[0]), parts[1]))
