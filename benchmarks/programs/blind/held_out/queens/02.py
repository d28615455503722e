boards = int(input())
for b in range(boards):
    size = int(input())
    grid = []
    for i in range(size):
        grid.append(input())

    done = False
    for start in range(size):
        if grid[0][start] == '#':
            continue
        cols = [start]
        for i in range(1, size):
            for j in range(size):
                ok = grid[i][j] == '.'
                for k in range(len(cols)):
                    if cols[k] == j or abs(cols[k] - j) == i - k:
                        ok = False
                if ok:
                    cols.append(j)
                    break
        if len(cols) == size:
            for c in cols:
                print(c + 1, end=' ')
            print()
            done = True
            break
    if not done:
        print('impossible')
