import sys


class Island:
    def __init__(self, rows):
        self.n = len(rows)
        self.cells = {"*": set(), "k": set(), "d": set()}
        for y, row in enumerate(rows):
            for x, ch in enumerate(row):
                self.cells[ch].add((x, y))

    def best_move(self, tribe):
        own = self.cells[tribe]
        free = self.cells["*"]
        best = None
        for x, y in free:
            for px, py in own:
                u, v = px - x, py - y
                area = u * u + v * v
                if (best is None or area > best) and (x - v, y + u) in own and (px - v, py + u) in own:
                    best = area
        return best


tokens = sys.stdin.read().split()[::-1]
while tokens[-1] != "-1":
    size = int(tokens.pop())
    island = Island([tokens.pop() for _ in range(size)])
    print(island.best_move(tokens.pop()))
