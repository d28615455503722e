maps = int(input())
for m in range(maps):
    rows, cols = map(int, input().split())
    land = set()
    for y in range(rows):
        text = input()
        for x in range(cols):
            if text[x] == '#':
                land.add((y, x))
    sizes = []
    while land:
        island = [land.pop()]
        for y, x in island:
            for dy in [-1, 0, 1]:
                for dx in [-1, 0, 1]:
                    if (y + dy, x + dx) in land:
                        land.remove((y + dy, x + dx))
                        island.append((y + dy, x + dx))
        sizes.append(len(island))
    print(len(sizes), max(sizes))
