def ways(grid, y, x):
    if y == len(grid) or x == len(grid[0]):
        return 0
    if grid[y][x] == "#":
        return 0
    if y == len(grid) - 1 and x == len(grid[0]) - 1:
        return 1
    return ways(grid, y + 1, x) + ways(grid, y, x + 1)


towns = int(input())
for i in range(towns):
    height = int(input().split()[0])
    grid = []
    for j in range(height):
        grid.append(input())
    there = ways(grid, 0, 0)
    print(there * there)
