def is_land(a, y, x):
    try:
        return a[y][x] == "#"
    except IndexError:
        return False

T = int(input())
for test in range(T):
    first = input().split()
    H = int(first[0])
    W = int(first[1])
    a = []
    for y in range(H):
        a.append(list(input()))
    num = 0
    best = 0
    for y in range(H):
        for x in range(W):
            if a[y][x] == "#":
                num = num + 1
                stack = [[y, x]]
                n = 0
                while stack != []:
                    p = stack.pop()
                    if is_land(a, p[0], p[1]):
                        a[p[0]][p[1]] = "."
                        n = n + 1
                        stack.append([p[0] + 1, p[1]])
                        stack.append([p[0] - 1, p[1]])
                        stack.append([p[0], p[1] + 1])
                        stack.append([p[0], p[1] - 1])
                if n > best:
                    best = n
    print(num, best)
