from collections import deque


class Map:
    def __init__(self):
        self.h, self.w = map(int, input().split())
        self.cells = [list(input()) for _ in range(self.h)]

    def is_land(self, r, c):
        try:
            return self.cells[r][c] == "#"
        except IndexError:
            return False

    def flood(self, r, c):
        self.cells[r][c] = "o"
        waiting = deque([(r, c)])
        total = 0
        while waiting:
            r, c = waiting.popleft()
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                if self.is_land(r + dr, c + dc):
                    self.cells[r + dr][c + dc] = "o"
                    total += 1
                    waiting.append((r + dr, c + dc))
        return total


for _ in range(int(input())):
    m = Map()
    results = []
    for r in range(m.h):
        for c in range(m.w):
            if m.is_land(r, c):
                results.append(m.flood(r, c))
    print(len(results), max(results, default=0))
