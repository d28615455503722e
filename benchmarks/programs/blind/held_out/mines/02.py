def count_mines(grid, r, c):
    rows = len(grid)
    cols = len(grid[0])
    n = 0
    if r > 0 and grid[r-1][c] == '*':
        n += 1
    if r < rows-1 and grid[r+1][c] == '*':
        n += 1
    if c > 0 and grid[r][c-1] == '*':
        n += 1
    if c < cols-1 and grid[r][c+1] == '*':
        n += 1
    if r > 0 and c > 0 and grid[r-1][c-1] == '*':
        n += 1
    if r > 0 and c < cols-1 and grid[r-1][c+1] == '*':
        n += 1
    if r < rows-1 and c > 0 and grid[r+1][c-1] == '*':
        n += 1
    if r < rows-1 and c > 0 and grid[r+1][c-1] == '*':
        n += 1
    return n


fields = int(input())
for f in range(fields):
    size = input().split()
    grid = [input() for x in range(int(size[0]))]
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == '*':
                print('*', end='')
            else:
                print(count_mines(grid, r, c), end='')
        print()
