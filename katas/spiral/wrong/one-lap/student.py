for case in range(int(input())):
    h, w = map(int, input().split())
    a = [input().split() for i in range(h)]
    out = a.pop(0)
    for row in a:
        out.append(row.pop())
    if a:
        out += a.pop()[::-1]
    for row in a[::-1]:
        if row:
            out.append(row.pop(0))
    print(" ".join(out))
