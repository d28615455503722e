from collections import defaultdict
import sys

data = sys.stdin.read().split()
pos = 1
for _ in range(int(data[0])):
    h, w = int(data[pos]), int(data[pos + 1])
    rows = data[pos + 2:pos + 2 + h]
    pos += 2 + h
    cells = [(r, c) for r in range(h) for c in range(w) if rows[r][c] != '.']
    lines = defaultdict(list)
    for r, c in cells:
        lines['R', 0, r].append((r, c))
        lines['R', 1, c].append((r, c))
        lines['B', 0, r - c].append((r, c))
        lines['B', 1, r + c].append((r, c))
    under_attack = set()
    # only neighbours on a line can reach each other
    for key, group in lines.items():
        for p, q in zip(group, group[1:]):
            if rows[p[0]][p[1]] in (key[0], 'Q', 'K'):
                under_attack.add(q)
            if rows[q[0]][q[1]] in (key[0], 'Q', 'K'):
                under_attack.add(p)
    for r, c in cells:
        for y, x in cells:
            dist = (r - y) ** 2 + (c - x) ** 2
            if rows[r][c] == 'N' and dist == 5:
                under_attack.add((y, x))
    print(len(cells) - len(under_attack))
