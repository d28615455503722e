import sys


class Piece:
    def __init__(self, row, col):
        self.row = row
        self.col = col

    def straight(self, other):
        return self.row == other.row or self.col == other.col

    def diagonal(self, other):
        return abs(other.row - self.row) == abs(other.col - self.col)

    def sees(self, other, grid):
        sr = (other.row > self.row) - (other.row < self.row)
        sc = (other.col > self.col) - (other.col < self.col)
        r, c = self.row + sr, self.col + sc
        while (r, c) != (other.row, other.col):
            if grid[r][c] != '.':
                return False
            r += sr
            c += sc
        return True


class Rook(Piece):
    def attacks(self, other, grid):
        return self.straight(other) and self.sees(other, grid)


class Bishop(Piece):
    def attacks(self, other, grid):
        return self.diagonal(other) and self.sees(other, grid)


class Queen(Piece):
    def attacks(self, other, grid):
        return (self.diagonal(other) or self.straight(other)) and self.sees(other, grid)


class Knight(Piece):
    def attacks(self, other, grid):
        return {abs(self.row - other.row), abs(self.col - other.col)} == {1, 2}


class King(Piece):
    def attacks(self, other, grid):
        return abs(self.row - other.row) + abs(self.col - other.col) == 1


KINDS = {'R': Rook, 'B': Bishop, 'Q': Queen, 'N': Knight, 'K': King}


def main():
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        h = int(next(words))
        w = int(next(words))
        grid = [next(words) for _ in range(h)]
        army = []
        for r in range(h):
            for c in range(w):
                if grid[r][c] in KINDS:
                    army.append(KINDS[grid[r][c]](r, c))
        total = 0
        for me in army:
            for enemy in army:
                if enemy is not me and me.attacks(enemy, grid):
                    break
            else:
                total += 1
        print(total)


main()
