def teams(size, piece):
    if piece == 'R' or piece == 'B':
        return size
    if piece == 'N':
        if int(size) <= 2:
            return '1'
        return '2'
    if size == '1':
        return '1'
    return '4'

words = input().split()
print(teams(words[0], words[1]))
