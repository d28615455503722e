for case in range(int(input())):
    h, w = map(int, input().split())
    live = []
    for y in range(h):
        line = input()
        live += [(y, x) for x in range(w) if line[x] == "#"]
    for y in range(h):
        out = ["."] * w
        for x in range(w):
            n = len([1 for a, b in live if max(abs(a - y), abs(b - x)) == 1])
            if (y, x) in live:
                if n == 2 or 3:
                    out[x] = "#"
            elif n == 3:
                out[x] = "#"
        print("".join(out))
