def solve(row, queens):
    if row == size:
        return queens
    for col in range(1, size + 1):
        if cells[row][col - 1] == '#':
            continue
        clash = False
        for r in range(row):
            gap = row - r
            if queens[r] in (col, col - gap, col + gap):
                clash = True
        if not clash:
            return solve(row + 1, queens + [col])
    return None


boards = int(input())
for b in range(boards):
    size = int(input())
    cells = []
    for i in range(size):
        cells.append(input())
    result = solve(0, [])
    if result is None:
        print('impossible')
    else:
        print(' '.join(str(q) for q in result))
