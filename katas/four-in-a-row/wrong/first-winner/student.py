def check(g, h, w):
    for a, b in [(0, 1), (1, 0), (1, 1), (1, -1)]:
        for i in range(h):
            for j in range(w):
                if i + 3 * a < h and 0 <= j + 3 * b < w:
                    s = ""
                    for k in range(4):
                        s += g[i + k * a][j + k * b]
                    if s == "XXXX" or s == "OOOO":
                        return s[0]
    return "nobody"


for game in range(int(input())):
    h, w = map(int, input().split())
    print(check([input() for i in range(h)], h, w))
