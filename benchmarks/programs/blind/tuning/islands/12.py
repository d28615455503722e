def paint(m, done, i, j):
    stack = [[i, j]]
    cells = 0
    while len(stack) > 0:
        cur = stack.pop()
        a = cur[0]
        b = cur[1]
        done[a][b] = True
        cells = cells + 1
        if a > 0 and m[a - 1][b] == "#" and not done[a - 1][b]:
            stack.append([a - 1, b])
        if a < len(m) - 1 and m[a + 1][b] == "#" and not done[a + 1][b]:
            stack.append([a + 1, b])
        if b > 0 and m[a][b - 1] == "#" and not done[a][b - 1]:
            stack.append([a, b - 1])
        if b < len(m[0]) - 1 and m[a][b + 1] == "#" and not done[a][b + 1]:
            stack.append([a, b + 1])
    return cells


tests = int(input())
for test in range(tests):
    hw = input().split()
    h = int(hw[0])
    w = int(hw[1])
    m = [input() for i in range(h)]
    done = [[False for j in range(w)] for i in range(h)]
    results = [0]
    for i in range(h):
        for j in range(w):
            if m[i][j] == "#" and not done[i][j]:
                results.append(paint(m, done, i, j))
    print(len(results) - 1, max(results))
