t = int(input())
while t > 0:
    t = t - 1
    size = input().split()
    h = int(size[0])
    w = int(size[1])
    grid = []
    for i in range(h):
        grid.append(list(input()))
    xs = []
    ys = []
    for i in range(h):
        for j in range(w):
            if grid[i][j] != ".":
                ys.append(i)
                xs.append(j)
    count = 0
    for a in range(len(xs)):
        ok = True
        for b in range(len(xs)):
            if a == b:
                continue
            p = grid[ys[b]][xs[b]]
            dx = xs[a] - xs[b]
            dy = ys[a] - ys[b]
            if p == "K":
                if abs(dx) <= 1 and abs(dy) <= 1:
                    ok = False
            if p == "N":
                if (abs(dx) == 1 and abs(dy) == 2) or (abs(dx) == 2 and abs(dy) == 1):
                    ok = False
            if p == "R" or p == "Q":
                if dy == 0:
                    free = True
                    for x in range(min(xs[a], xs[b]), max(xs[a], xs[b])):
                        if grid[ys[a]][x] != ".":
                            free = False
                    if free:
                        ok = False
                if dx == 0:
                    free = True
                    for y in range(min(ys[a], ys[b]) + 1, max(ys[a], ys[b])):
                        if grid[y][xs[a]] != ".":
                            free = False
                    if free:
                        ok = False
            if p == "B" or p == "Q":
                if abs(dx) == abs(dy):
                    free = True
                    for k in range(1, abs(dx)):
                        if grid[ys[b] + k * dy // abs(dy)][xs[b] + k * dx // abs(dx)] != ".":
                            free = False
                    if free:
                        ok = False
        if ok:
            count = count + 1
    print(count)
