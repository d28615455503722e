class Piece:
    def __init__(self, kind, row, col):
        self.kind = kind
        self.row = row
        self.col = col

    def hits(self, other):
        y = abs(self.row - other.row)
        x = abs(self.col - other.col)
        if self.kind == "K":
            return x < 2 and y < 2
        if self.kind == "N":
            return (x == 1 and y == 2) or (x == 2 and y == 1)
        if self.kind in "RQ" and (x == 0 or y == 0):
            return True
        if self.kind in "BQ" and x == y:
            return True
        return False


t = int(input())
pieces = []
for _ in range(t):
    h, w = input().split()
    for row in range(int(h)):
        text = input()
        for col, ch in enumerate(text):
            if ch != ".":
                pieces.append(Piece(ch, row, col))
    unsafe = set()
    for a in pieces:
        for b in pieces:
            if a is not b and a.hits(b):
                unsafe.add(b)
    print(len(pieces) - len(unsafe))
