def trips(rows, h, w):
    table = {(0, 0): 1}
    for i in range(h):
        for j in range(w):
            if (i, j) != (0, 0) and rows[i][j] == ".":
                table[i, j] = table.get((i - 1, j), 0) + table.get((i, j - 1), 0)
    one_way = table.get((h - 1, w - 1), 0)
    return one_way * 2


for n in range(int(input())):
    h, w = [int(s) for s in input().split()]
    print(trips([input() for k in range(h)], h, w))
