class Piece:
    def __init__(self, kind, row, col):
        self.kind = kind
        self.row = row
        self.col = col

    def straight(self, o):
        return self.row == o.row or self.col == o.col

    def diagonal(self, o):
        return abs(self.row - o.row) == abs(self.col - o.col)

    def sees(self, o, board):
        dr = (o.row > self.row) - (o.row < self.row)
        dc = (o.col > self.col) - (o.col < self.col)
        r, c = self.row, self.col
        while (r, c) != (o.row, o.col):
            if board[r][c] != ".":
                return False
            r += dr
            c += dc
        return True

    def attacks(self, o, board):
        if self is o:
            return False
        d = sorted([abs(self.row - o.row), abs(self.col - o.col)])
        if self.kind == "K":
            return d[1] == 1
        elif self.kind == "N":
            return sum(d) == 3
        elif self.kind == "R":
            return self.straight(o) and self.sees(o, board)
        elif self.kind == "B":
            return self.diagonal(o) and self.sees(o, board)
        else:
            return (self.straight(o) or self.diagonal(o)) and self.sees(o, board)


def solve():
    h, w = map(int, input().split())
    board = [input() for _ in range(h)]
    army = []
    for r in range(h):
        for c in range(w):
            if board[r][c] != ".":
                army.append(Piece(board[r][c], r, c))
    survivors = [p for p in army if not any(q.attacks(p, board) for q in army)]
    return len(survivors)


if __name__ == "__main__":
    for _ in range(int(input())):
        print(solve())
