t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    rows = [input() for i in range(h)]
    visited = [[False] * w for i in range(h)]
    count = 0
    best = 0
    for y in range(h):
        for x in range(w):
            if rows[y][x] == "." or visited[y][x]:
                continue
            count += 1
            area = 1
            todo = [(y, x)]
            while len(todo) > 0:
                a, b = todo.pop(0)
                for p, q in [(a, b + 1), (a, b - 1), (a + 1, b), (a - 1, b)]:
                    if p >= 0 and q >= 0 and p < h and q < w:
                        if rows[p][q] == "#" and not visited[p][q]:
                            visited[p][q] = True
                            area += 1
                            todo.append((p, q))
            if area > best:
                best = area
    print(count, best)
