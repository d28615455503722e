def ring(a, k, h, w):
    last_row = h - 1 - k
    last_col = w - 1 - k
    cells = a[k][k:last_col + 1]
    cells += [a[i][last_col] for i in range(k + 1, last_row + 1)]
    if last_row > k and last_col > k:
        cells += [a[last_row][j] for j in reversed(range(k, last_col))]
        cells += [a[i][k] for i in reversed(range(k + 1, last_row))]
    return cells


tests = int(input())
for test in range(tests):
    h, w = [int(z) for z in input().split()]
    a = [[int(z) for z in input().split()] for i in range(h)]
    for k in range(min(h, w) // 2):
        for value in ring(a, k, h, w):
            print(value, end=" ")
    print()
