for case in range(int(input())):
    h, w = map(int, input().split())
    grid = [input() for i in range(h)]
    new = [list(row) for row in grid]
    for i in range(1, h - 1):
        for j in range(1, w - 1):
            above = grid[i - 1][j - 1 : j + 2]
            below = grid[i + 1][j - 1 : j + 2]
            n = (above + below + grid[i][j - 1] + grid[i][j + 1]).count("#")
            if n == 3:
                new[i][j] = "#"
            elif n != 2:
                new[i][j] = "."
    for row in new:
        print("".join(row))
