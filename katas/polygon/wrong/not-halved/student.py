t = int(input())
for field in range(t):
    n = int(input())
    xs = []
    ys = []
    for i in range(n):
        a, b = input().split()
        xs.append(int(a))
        ys.append(int(b))
    area = sum(xs[i - 1] * ys[i] - xs[i] * ys[i - 1] for i in range(n))
    p = sum(((xs[i] - xs[i - 1]) ** 2 + (ys[i] - ys[i - 1]) ** 2) ** 0.5 for i in range(n))
    print(abs(area), p)
