import math

def count_paths(rows, H, W):
    table = []
    for y in range(H + 1):
        table.append([0] * (W + 1))
    for y in range(1, H + 1):
        for x in range(1, W + 1):
            if y == 1 and x == 1:
                table[y][x] = 1
            elif rows[y - 1][x - 1] == "#":
                table[y][x] = 0
            else:
                table[y][x] = table[y - 1][x] + table[y][x - 1]
    return table[H][W]

for case in range(int(input())):
    H, W = [int(v) for v in input().split()]
    rows = [input().strip() for y in range(H)]
    p = count_paths(rows, H, W)
    print(math.pow(p, 2))
