t = int(input())
while t > 0:
    t = t - 1
    s = input().split()
    h = int(s[0])
    w = int(s[1])
    m = []
    xs = []
    ys = []
    for i in range(h):
        m.append(input())
        for j in range(w):
            if m[i][j] != ".":
                ys.append(i)
                xs.append(j)
    alive = [1] * len(xs)
    for a in range(len(xs)):
        for b in range(len(xs)):
            if a != b:
                p = m[ys[a]][xs[a]]
                dx = xs[b] - xs[a]
                dy = ys[b] - ys[a]
                far = max(abs(dx), abs(dy))
                if p == "R" and dy == 0:
                    good = True
                    for k in range(1, far):
                        if m[ys[a]][xs[a] + k * dx // far] != ".":
                            good = False
                            break
                    if good == True:
                        alive[b] = 0
                if p == "R" and dx == 0:
                    good = True
                    for k in range(1, far):
                        if m[ys[a] + k * dy // far][xs[a]] != ".":
                            good = False
                    if good == True:
                        alive[b] = 0
                if p == "B" and abs(dx) == abs(dy):
                    good = True
                    for k in range(1, far):
                        if m[ys[a] + k * dy // far][xs[a] + k * dx // far] != ".":
                            good = False
                    if good == True:
                        alive[b] = 0
                if p == "Q" and (dx == 0 or dy == 0 or dx == dy):
                    good = True
                    for k in range(1, far):
                        if m[ys[a] + k * dy // far][xs[a] + k * dx // far] != ".":
                            good = False
                    if good == True:
                        alive[b] = 0
                if p == "N" and abs(dx * dy) == 2:
                    alive[b] = 0
                if p == "K" and far == 1:
                    alive[b] = 0
    print(sum(alive))
