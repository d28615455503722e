def teams(size, piece):
    if size == 1:
        return 1
    if piece == "K":
        return 4
    if piece == "N":
        if size == 2:
            return 1
        return 2
    return size


while True:
    try:
        words = input().split()
    except EOFError:
        break
    print(teams(words[0], words[1]))
