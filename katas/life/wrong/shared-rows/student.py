for case in range(int(input())):
    h, w = map(int, input().split())
    grid = [input() for i in range(h)]
    new = [["."] * w] * h
    for i in range(h):
        for j in range(w):
            n = 0
            for row in grid[max(0, i - 1) : i + 2]:
                n += row[max(0, j - 1) : j + 2].count("#")
            if n == 3 or (n == 4 and grid[i][j] == "#"):
                new[i][j] = "#"
    for row in new:
        print("".join(row))
