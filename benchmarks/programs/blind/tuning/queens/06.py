class Puzzle:
    def __init__(self, lines):
        self.lines = lines
        self.n = len(lines)
        self.columns = []
        self.rising = set()
        self.falling = set()

    def fill(self, y):
        if y >= self.n:
            return True
        for x in range(self.n):
            taken = x in self.columns or x + y in self.rising or x - y in self.falling
            if self.lines[y][x] == "." and not taken:
                self.columns.append(x)
                self.rising.add(x + y)
                self.falling.add(x - y)
                if self.fill(y + 1):
                    return True
                self.columns.remove(x)
                self.falling.remove(x - y)
        return False


count = int(input())
for _ in range(count):
    n = int(input())
    puzzle = Puzzle([input() for _ in range(n)])
    if puzzle.fill(0):
        print(" ".join(str(x + 1) for x in puzzle.columns))
    else:
        print("impossible")
