def next_cells(cell):
    r, c = cell
    return [(r + 2, c + 1), (r + 2, c - 1), (r - 2, c + 1), (r - 2, c - 1),
            (r + 1, c + 2), (r + 1, c - 2), (r - 1, c + 2), (r - 1, c + 2)]


for _ in range(int(input())):
    height, width = map(int, input().split())
    free = set()
    for r in range(height):
        for c, ch in enumerate(input()):
            if ch == "S":
                start = (r, c)
            elif ch != "#":
                free.add((r, c))
            if ch == "T":
                target = (r, c)
    ripple = [start]
    moves = 0
    while ripple and target not in ripple:
        new = []
        for cell in ripple:
            for n in next_cells(cell):
                if n in free:
                    free.remove(n)
                    new.append(n)
        ripple = new
        moves += 1
    if moves == 0:
        print(-1)
    else:
        print(moves)
