t = int(input())
for field in range(t):
    n = int(input())
    xs = []
    ys = []
    for i in range(n):
        a, b = input().split()
        xs.append(int(a))
        ys.append(int(b))
    s = 0
    p = 0
    for i in range(n):
        s += xs[i - 1] * ys[i] - xs[i] * ys[i - 1]
        p += ((xs[i] - xs[i - 1]) ** 2 + (ys[i] - ys[i - 1]) ** 2) ** 0.5
    print(round(abs(s) / 2, 2), round(p, 2))
