def good(cells, t):
    return cells.count(t) == 3 and '*' in cells


while True:
    n = int(input())
    if n < 0:
        break
    m = []
    for i in range(n):
        m.append(input())
    t = input().strip()
    area = 0
    for s in range(1, n):
        for i in range(n - s):
            for j in range(n - s):
                if good([m[i][j], m[i + s][j], m[i][j + s], m[i + s][j + s]], t):
                    area = max(area, s * s)
    print(area)
