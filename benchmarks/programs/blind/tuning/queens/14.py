def search(k):
    global found
    if k == n:
        print(" ".join([str(p + 1) for p in position]))
        found = True
        return
    for x in range(n):
        if layout[x][k] == "#":
            continue
        good = True
        for y in range(k):
            if position[y] == x or abs(position[y] - x) == k - y:
                good = False
                break
        if good:
            position[k] = x
            search(k + 1)


t = int(input())
while t != 0:
    n = int(input())
    layout = [input() for _ in range(n)]
    position = [-1] * n
    found = False
    search(0)
    if not found:
        print("impossible")
    t -= 1
