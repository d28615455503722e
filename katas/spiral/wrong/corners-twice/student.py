for case in range(int(input())):
    h, w = map(int, input().split())
    a = [input().split() for i in range(h)]
    out = []
    while a and a[0]:
        out += a[0]
        out += [row[-1] for row in a]
        out += a[-1][::-1]
        out += [row[0] for row in a[::-1]]
        a = [row[1:-1] for row in a[1:-1]]
    print(" ".join(out))
