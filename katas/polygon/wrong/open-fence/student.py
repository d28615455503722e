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
    for i in range(n - 1):
        s += xs[i] * ys[i + 1] - xs[i + 1] * ys[i]
        p += ((xs[i] - xs[i + 1]) ** 2 + (ys[i] - ys[i + 1]) ** 2) ** 0.5
    print(abs(s) / 2, p)
