t = int(input())
while t > 0:
    t -= 1
    h, w = map(int, input().split())
    grid = [input() for i in range(h)]
    for i in range(h):
        rows = [grid[i]]
        if i - 1 > 0:
            rows.append(grid[i - 1])
        if i + 1 < h:
            rows.append(grid[i + 1])
        out = ""
        for j in range(w):
            near = ""
            for row in rows:
                near += row[j]
                if j - 1 > 0:
                    near += row[j - 1]
                if j + 1 < w:
                    near += row[j + 1]
            out += "*" if grid[i][j] == "*" else str(near.count("*"))
        print(out)
