t = int(input())
while t:
    t -= 1
    a, b = map(int, input().split())
    label = [[0] * b for i in range(a)]
    area = {}
    for i in range(a):
        s = input()
        for j in range(b):
            if s[j] == ".":
                continue
            if i > 0 and label[i - 1][j] != 0:
                label[i][j] = label[i - 1][j]
            elif j > 0 and label[i][j - 1] != 0:
                label[i][j] = label[i][j - 1]
            else:
                label[i][j] = len(area) + 1
                area[label[i][j]] = 0
            area[label[i][j]] += 1
    if area == {}:
        print("0 0")
    else:
        print(len(area), max(area.values()))
