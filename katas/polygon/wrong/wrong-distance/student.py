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
    x, y = xs[-1], ys[-1]
    for i in range(n):
        s += x * ys[i] - xs[i] * y
        p += ((xs[i] - x) ** 2) ** 0.5 + ((ys[i] - y) ** 2) ** 0.5
        x, y = xs[i], ys[i]
    print(abs(s / 2), p)
