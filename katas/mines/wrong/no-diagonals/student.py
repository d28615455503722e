for case in range(int(input())):
    h, w = map(int, input().split())
    grid = ["." * (w + 2)]
    for i in range(h):
        grid.append("." + input() + ".")
    grid.append("." * (w + 2))
    for i in range(1, h + 1):
        out = ""
        for j in range(1, w + 1):
            around = grid[i - 1][j] + grid[i + 1][j] + grid[i][j - 1] + grid[i][j + 1]
            if grid[i][j] == "*":
                out += "*"
            else:
                out += str(around.count("*"))
        print(out)
