def teams(size, piece):
    if size == 1:
        return 1
    if piece == 'R':
        return size
    if piece == 'B':
        return size
    if piece == 'K':
        return 4
    return 2


while True:
    try:
        a, b = input().split()
    except (EOFError, ValueError):
        break
    print(teams(int(a), b))
