moves = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1)]

for case in range(int(input())):
    h, w = map(int, input().split())
    mines = set()
    for y in range(h):
        for x, ch in enumerate(input()):
            if ch == "*":
                mines.add((y, x))
    for y in range(h):
        out = ""
        for x in range(w):
            n = 0
            for dy, dx in moves:
                if (y + dy, x + dx) in mines:
                    n += 1
            out += "*" if (y, x) in mines else str(n)
        print(out)
