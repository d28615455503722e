n = int(input())
for town in range(n):
    w, h = map(int, input().split())
    cells = []
    for y in range(h):
        cells.append(input())
    num = []
    for y in range(h + 1):
        num.append([0] * (w + 1))
    if cells[0][0] == ".":
        num[0][0] = 1
    for y in range(h):
        for x in range(w):
            if cells[y][x] == "#":
                num[y][x] = 0
            num[y + 1][x] += num[y][x]
            num[y][x + 1] += num[y][x]
    trips = num[h - 1][w - 1] ^ 2
    print(trips)
