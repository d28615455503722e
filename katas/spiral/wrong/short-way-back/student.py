for case in range(int(input())):
    h, w = map(int, input().split())
    a = [input().split() for i in range(h)]
    r1, r2, c1, c2 = 0, h - 1, 0, w - 1
    side = 0
    out = []
    while r1 <= r2 and c1 <= c2:
        if side == 0:
            out += a[r1][c1 : c2 + 1]
            r1 += 1
        elif side == 1:
            out += [a[i][c2] for i in range(r1, r2 + 1)]
            c2 -= 1
        elif side == 2:
            out += [a[r2][j] for j in range(c2, c1, -1)]
            r2 -= 1
        else:
            out += [a[i][c1] for i in range(r2, r1, -1)]
            c1 += 1
        side = (side + 1) % 4
    print(" ".join(out))
