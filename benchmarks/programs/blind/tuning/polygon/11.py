fields = int(input())
for f in range(fields):
    count = int(input())
    xs = []
    ys = []
    for p in range(count):
        x, y = input().split()
        xs.append(int(x))
        ys.append(int(y))
    A = 0
    P = 0
    for p in range(count):
        q = (p + 1) % count
        A = A + xs[p] * ys[q] - xs[q] * ys[p]
        P = P + ((xs[q] - xs[p]) ** 2 + (ys[q] - ys[p]) ** 2) ** 0.5
    A = A / 2
    print(A, round(P, 2))
