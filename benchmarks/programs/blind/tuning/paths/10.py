def walk(grid, y, x):
    if y == len(grid) or x == len(grid[0]):
        return 0
    if grid[y][x] == '#':
        return 0
    if y == len(grid) - 1 and x == len(grid[0]) - 1:
        return 1
    return walk(grid, y + 1, x) + walk(grid, y, x + 1)


towns = int(input())
for town in range(towns):
    height = int(input().split()[0])
    grid = []
    for y in range(height):
        grid.append(input())
    there = walk(grid, 0, 0)
    print(there * there)
