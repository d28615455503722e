t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    rows = [input() for i in range(h)]
    visited = []
    count = 0
    best = 0
    for y in range(h):
        for x in range(w):
            if rows[y][x] == "." or [y, x] in visited:
                continue
            count += 1
            area = 1
            visited.append([y, x])
            todo = [(y, x)]
            while len(todo) > 0:
                a, b = todo.pop(0)
                for p, q in [(a, b + 1), (a, b - 1), (a + 1, b), (a - 1, b)]:
                    if p >= 0 and q >= 0 and p < h and q < w:
                        if rows[p][q] == "#" and [p, q] not in visited:
                            visited.append([p, q])
                            area += 1
                            todo.append((p, q))
            if area > best:
                best = area
    print(count, best)
