def rook(r, c):
    # right
    for x in range(c + 1, w):
        if (r, x) in pieces:
            danger.add((r, x))
            break
    # left
    for x in range(c - 1, -1, -1):
        if (r, x) in pieces:
            danger.add((r, x))
            break
    # down
    for y in range(r + 1, h):
        if (y, c) in pieces:
            danger.add((y, c))
            break
    # up
    for y in range(r - 1, -1, -1):
        if (y, c) in pieces:
            danger.add((y, c))


def bishop(r, c):
    for k in range(1, 12):
        if (r + k, c + k) in pieces:
            danger.add((r + k, c + k))
            break
    for k in range(1, 12):
        if (r + k, c - k) in pieces:
            danger.add((r + k, c - k))
            break
    for k in range(1, 12):
        if (r - k, c + k) in pieces:
            danger.add((r - k, c + k))
            break
    for k in range(1, 12):
        if (r - k, c - k) in pieces:
            danger.add((r - k, c - k))
            break


def knight(r, c):
    for y, x in pieces:
        if sorted([abs(y - r), abs(x - c)]) == [1, 2]:
            danger.add((y, x))


def king(r, c):
    for y, x in pieces:
        if max(abs(y - r), abs(x - c)) == 1:
            danger.add((y, x))


boards = int(input())
while boards > 0:
    boards -= 1
    h, w = map(int, input().split())
    pieces = {}
    danger = set()
    for r in range(h):
        line = input()
        for c in range(w):
            if line[c] != ".":
                pieces[(r, c)] = line[c]
    for (r, c), letter in pieces.items():
        if letter == "R" or letter == "Q":
            rook(r, c)
        if letter == "B" or letter == "Q":
            bishop(r, c)
        if letter == "N":
            knight(r, c)
        if letter == "K":
            king(r, c)
    print(len(pieces) - len(danger))
