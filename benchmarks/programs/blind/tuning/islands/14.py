t = int(input())
for k in range(t):
    height, width = map(int, input().split())
    label = [[0] * (width + 1) for _ in range(height + 1)]
    size_of = {}
    for y in range(1, height + 1):
        row = " " + input()
        for x in range(1, width + 1):
            if row[x] == "#":
                if label[y - 1][x] != 0:
                    label[y][x] = label[y - 1][x]
                elif label[y][x - 1] != 0:
                    label[y][x] = label[y][x - 1]
                else:
                    label[y][x] = len(size_of) + 1
                    size_of[label[y][x]] = 0
                size_of[label[y][x]] += 1
    if size_of:
        print(len(size_of), max(size_of.values()))
    else:
        print("0 0")
