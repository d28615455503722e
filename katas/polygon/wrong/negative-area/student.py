t = int(input())
for field in range(t):
    n = int(input())
    xs = []
    ys = []
    for i in range(n):
        a, b = input().split()
        xs.append(int(a))
        ys.append(int(b))
    xs.append(xs[0])
    ys.append(ys[0])
    down = 0
    up = 0
    p = 0
    for i in range(n):
        down += xs[i] * ys[i + 1]
        up += xs[i + 1] * ys[i]
        p += ((xs[i] - xs[i + 1]) ** 2 + (ys[i] - ys[i + 1]) ** 2) ** 0.5
    print(0.5 * (down - up), p)
