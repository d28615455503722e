for case in range(int(input())):
    h, w = map(int, input().split())
    a = [input().split() for i in range(h)]
    out = []
    while a and a[0]:
        ring = a[0] + [row[-1] for row in a] + a[-1][::-1] + [row[0] for row in a[::-1]]
        for number in ring:
            if number not in out:
                out.append(number)
        a = [row[1:-1] for row in a[1:-1]]
    print(" ".join(out))
