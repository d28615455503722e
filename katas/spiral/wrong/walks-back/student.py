for case in range(int(input())):
    h, w = map(int, input().split())
    a = [input().split() for i in range(h)]
    out = []
    for k in range((min(h, w) + 1) // 2):
        out += a[k][k : w - k]
        out += [a[i][w - 1 - k] for i in range(k + 1, h - k)]
        out += reversed(a[h - 1 - k][k : w - 1 - k])
        out += [a[i][k] for i in range(h - 2 - k, k, -1)]
    print(" ".join(out))
