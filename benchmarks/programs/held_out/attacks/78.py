class Piece:
    def __init__(self, kind, row, col):
        self.kind = kind
        self.row = row
        self.col = col

    def path_is_empty(self, other, grid):
        step_r = 0
        step_c = 0
        if other.row != self.row:
            step_r = 1 if other.row > self.row else -1
        if other.col != self.col:
            step_c = 1 if other.col > self.col else -1
        r = self.row + step_r
        c = self.col + step_c
        while r != other.row or c != other.col:
            if grid[r][c] != '.':
                return False
            r += step_r
            c += step_c
        return True

    def can_take(self, other, grid):
        dr = abs(self.row - other.row)
        dc = abs(self.col - other.col)
        if self.kind == 'N':
            return (dr == 1 and dc == 2) or (dr == 2 and dc == 1)
        elif self.kind == 'K':
            return dr < 2 and dc < 2
        elif self.kind == 'R':
            return dr * dc == 0 and self.path_is_empty(other, grid)
        elif self.kind == 'B':
            return dr == dc and self.path_is_empty(other, grid)
        else:
            return (dr * dc == 0 or dr == dc) and self.path_is_empty(other, grid)


def main():
    boards = int(input())
    for _ in range(boards):
        height, width = map(int, input().split())
        grid = [input() for _ in range(height)]
        pieces = []
        for r in range(height):
            for c in range(width):
                if grid[r][c].isalpha():
                    pieces.append(Piece(grid[r][c], r, c))
        answer = len(pieces)
        for me in pieces:
            for enemy in pieces:
                if enemy.kind != me.kind and enemy.can_take(me, grid):
                    answer -= 1
                    break
        print(answer)


if __name__ == '__main__':
    main()
