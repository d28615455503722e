grids = int(input())
for g in range(grids):
    size = input().split()
    height = int(size[0])
    width = int(size[1])
    old = []
    for y in range(height):
        old.append(input())
    for y in range(height):
        for x in range(width):
            alive = 0
            for dy in [-1, 0, 1]:
                for dx in [-1, 0, 1]:
                    if 0 <= y + dy < height and 0 <= x + dx < width:
                        if old[y + dy][x + dx] == '#':
                            alive += 1
            if old[y][x] == '#' and (alive == 2 or alive == 3):
                print('#', end='')
            elif old[y][x] == '.' and alive == 3:
                print('#', end='')
            else:
                print('.', end='')
        print()
    print()
