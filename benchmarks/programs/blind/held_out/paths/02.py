def walk(grid, r, c):
    if r >= len(grid) or c >= len(grid[0]):
        return 0
    if r == len(grid) - 1 and c == len(grid[0]) - 1:
        return 1
    if grid[r][c] == '#':
        return 0
    return walk(grid, r + 1, c) + walk(grid, r, c + 1)


towns = int(input())
for n in range(towns):
    size = input().split()
    grid = []
    for k in range(int(size[0])):
        grid.append(input())
    there = walk(grid, 0, 0)
    print(there * there)
