import sys

def teams(size, piece):
    if piece == 'R' or piece == 'B':
        return size
    if piece == 'N':
        if size <= '2':
            return '1'
        return '2'
    if size == '1':
        return '1'
    return '4'

for text in sys.stdin.read().strip().splitlines():
    words = text.split()
    print(teams(words[0], words[1]))
