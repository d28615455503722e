def solve(row, cols, diagonals):
    if row == size:
        return cols
    for c in range(1, size + 1):
        if layout[row][c - 1] == '#':
            continue
        if c in cols or row - c in diagonals:
            continue
        attempt = solve(row + 1, cols + [c], diagonals + [row - c])
        if attempt is not None:
            return attempt
    return None


t = int(input())
while t > 0:
    size = int(input())
    layout = [input() for i in range(size)]
    solution = solve(0, [], [])
    if solution is None:
        print('impossible')
    else:
        print(solution)
    t -= 1
