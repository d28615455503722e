"""Another right program for traps.yaml to edit. It takes each side off the grid."""

for _ in range(int(input())):
    height = int(input().split()[0])
    grid = [input().split() for _ in range(height)]
    numbers = []
    while grid and grid[0]:
        numbers += grid.pop(0)
        numbers += [row.pop() for row in grid]
        numbers += reversed(grid.pop() if grid else [])
        numbers += [row.pop(0) for row in reversed(grid) if row]
    print(*numbers)
