import math

while True:
    line = input()
    if line == "-1":
        break
    n = int(line)
    g = []
    for i in range(n):
        g.append(list(input()))
    me = input()
    mine = []
    for i in range(n):
        for j in range(n):
            if g[i][j] == me:
                mine.append([i, j])
    longest = 0
    for a in mine:
        for b in mine:
            u = b[0] - a[0]
            v = b[1] - a[1]
            if 0 <= a[0] - v < n and 0 <= a[1] + u < n and 0 <= b[0] - v < n and 0 <= b[1] + u < n:
                if g[a[0] - v][a[1] + u] == me and g[b[0] - v][b[1] + u] == "*":
                    side = math.sqrt(u * u + v * v)
                    if side > longest:
                        longest = side
    print(int(longest * longest))
