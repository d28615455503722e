for case in range(int(input())):
    h, w = map(int, input().split())
    grid = [input() for i in range(h)]
    for i in range(h):
        out = list(grid[i])
        for j in range(w):
            if out[j] == ".":
                n = 0
                for row in grid[max(0, i - 1) : i + 1]:
                    n += row[max(0, j - 1) : j + 1].count("*")
                out[j] = str(n)
        print("".join(out))
