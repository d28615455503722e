def explore(world, start, seen):
    todo = [start]
    size = 0
    while todo:
        y, x = todo.pop()
        size += 1
        for ny, nx in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if 0 <= ny < len(world) and 0 <= nx < len(world[0]):
                if world[ny][nx] == '#' and (ny, nx) not in seen:
                    seen.add((ny, nx))
                    todo.append((ny, nx))
    return size


maps = int(input())
for m in range(maps):
    rows, columns = map(int, input().split())
    world = []
    for y in range(rows):
        world.append(input())
    seen = set()
    sizes = []
    for y in range(rows):
        for x in range(columns):
            if world[y][x] == '#' and (y, x) not in seen:
                sizes.append(explore(world, (y, x), seen))
    print(len(sizes), max(sizes))
