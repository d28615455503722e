n = int(input())
for game in range(n):
    first = input().split()
    h = int(first[0])
    w = int(first[1])
    g = []
    for i in range(h):
        g.append(list(input()))
    found = set()
    # across
    for i in range(h):
        for j in range(w - 3):
            if g[i][j] == g[i][j+1] == g[i][j+2] == g[i][j+3]:
                found.add(g[i][j])
    # down
    for i in range(h - 4):
        for j in range(w):
            if g[i][j] == g[i+1][j] == g[i+2][j] == g[i+3][j]:
                found.add(g[i][j])
    # diagonals
    for i in range(h - 3):
        for j in range(w - 3):
            if g[i][j] == g[i+1][j+1] == g[i+2][j+2] == g[i+3][j+3]:
                found.add(g[i][j])
            if g[i+3][j] == g[i+2][j+1] == g[i+1][j+2] == g[i][j+3]:
                found.add(g[i+3][j])
    found.discard(".")
    if len(found) == 2:
        print("both")
    elif len(found) == 1:
        print(found.pop())
    else:
        print("nobody")
