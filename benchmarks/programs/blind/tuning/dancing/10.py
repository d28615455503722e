def teams(size, piece):
    if size == 1:
        return 1
    if piece == 'K':
        # the king and everybody around him
        return min(size, 3) ** 2
    if piece == 'N':
        return 1 if size < 3 else 2
    return size


while True:
    try:
        parts = input().split()
    except EOFError:
        break
    print(teams(int(parts[0]), parts[1]))
