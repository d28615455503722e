t = int(input())
while t > 0:
    t -= 1
    h, w = [int(a) for a in input().split()]
    rows = [input() for a in range(h)]
    label = [[0 for a in range(w)] for b in range(h)]
    area = {}
    number = 0
    for r in range(h):
        for c in range(w):
            if rows[r][c] == ".":
                continue
            if r > 0 and label[r - 1][c] != 0:
                label[r][c] = label[r - 1][c]
            elif c > 0 and label[r][c - 1] != 0:
                label[r][c] = label[r][c - 1]
            else:
                number += 1
                label[r][c] = number
                area[number] = 0
            area[label[r][c]] += 1
    if number == 0:
        print("0 0")
    else:
        print(number, max(area.values()))
