import sys


class Piece:
    def __init__(self, kind, row, col):
        self.kind = kind
        self.row = row
        self.col = col

    def path_to(self, other):
        n = max(abs(other.row - self.row), abs(other.col - self.col))
        sr = (other.row - self.row) // n
        sc = (other.col - self.col) // n
        return [(self.row + i * sr, self.col + i * sc) for i in range(1, n)]

    def sees(self, other, taken):
        return all(cell not in taken for cell in self.path_to(other))

    def hits(self, other, taken):
        v = other.row - self.row
        u = other.col - self.col
        if self.kind == "K":
            return abs(v) < 2 and abs(u) < 2
        if self.kind == "N":
            return abs(v) + abs(u) == 3
        if self.kind == "R":
            return v * u == 0 and self.sees(other, taken)
        if self.kind == "B":
            return abs(v) == abs(u) and self.sees(other, taken)
        return (v * u == 0 or abs(v) == abs(u)) and self.sees(other, taken)


def main():
    read = sys.stdin.readline
    for _ in range(int(read())):
        height, width = map(int, read().split())
        pieces = []
        for r in range(height):
            line = read()
            pieces += [Piece(line[c], r, c) for c in range(width) if line[c] != "."]
        taken = {(p.row, p.col) for p in pieces}
        safe = [p for p in pieces if not any(o.hits(p, taken) for o in pieces if o is not p)]
        print(len(safe))


if __name__ == "__main__":
    main()
