import sys

words = sys.stdin.read().split()
t = int(words.pop(0))
for _ in range(t):
    h = int(words.pop(0))
    w = int(words.pop(0))
    cells = {}
    for r in range(h):
        row = words.pop(0)
        for c in range(w):
            if row[c] != ".":
                cells[(r, c)] = row[c]
    if h < 4 or w < 4:
        print("nobody")
        continue
    found = set()
    for (r, c), p in cells.items():
        for a, b in [(0, 1), (1, 0), (1, 1), (1, -1)]:
            if all(cells.get((r + a * k, c + b * k)) == p for k in range(4)):
                found.add(p)
    if "X" in found:
        print("X")
    elif "O" in found:
        print("O")
    elif "X" in found and "O" in found:
        print("both")
    else:
        print("nobody")
