import sys

rook = [(1, 0), (-1, 0), (0, 1), (0, -1)]
bishop = [(1, 1), (-1, -1), (1, -1), (-1, 1)]
knight = [(2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)]
rules = {
    "R": (rook, 12),
    "B": (bishop, 12),
    "Q": (rook + bishop, 12),
    "K": (rook + bishop, 1),
    "N": (knight, 1),
}

data = sys.stdin.read().split()
pos = 1
for _ in range(int(data[0])):
    h = int(data[pos])
    rows = data[pos + 2:pos + 2 + h]
    pos += 2 + h
    where = {}
    for r, row in enumerate(rows):
        for c, ch in enumerate(row):
            if ch != ".":
                where[(r, c)] = ch
    attacked = []
    for (r, c), ch in where.items():
        dirs, reach = rules[ch]
        for dr, dc in dirs:
            for step in range(1, reach + 1):
                cell = (r + dr * step, c + dc * step)
                if cell in where:
                    attacked.append(cell)
                    break
    print(len(where) - len(attacked))
