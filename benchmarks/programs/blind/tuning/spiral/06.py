def ring(g, k):
    last_row = len(g) - 1 - k
    last_col = len(g[0]) - 1 - k
    part = []
    part += [g[k][j] for j in range(k, last_col)]
    part += [g[i][last_col] for i in range(k, last_row)]
    part += [g[last_row][j] for j in range(last_col, k, -1)]
    part += [g[i][k] for i in range(last_row, k, -1)]
    return part


T = int(input())
for test in range(T):
    H, W = map(int, input().split())
    g = [list(map(int, input().split())) for i in range(H)]
    numbers = []
    for k in range(min(H, W) // 2):
        numbers.extend(ring(g, k))
print(" ".join(map(str, numbers)))
