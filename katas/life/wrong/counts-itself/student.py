for case in range(int(input())):
    h, w = map(int, input().split())
    grid = ["." * (w + 2)] + ["." + input() + "." for i in range(h)] + ["." * (w + 2)]
    for i in range(1, h + 1):
        out = ""
        for j in range(1, w + 1):
            block = grid[i - 1][j - 1 : j + 2] + grid[i][j - 1 : j + 2] + grid[i + 1][j - 1 : j + 2]
            n = block.count("#")
            if n == 3:
                out += "#"
            elif n == 2:
                out += grid[i][j]
            else:
                out += "."
        print(out)
