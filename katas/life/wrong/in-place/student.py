for case in range(int(input())):
    h, w = map(int, input().split())
    grid = [list(input()) for i in range(h)]
    new = grid.copy()
    for i in range(h):
        for j in range(w):
            n = 0
            for a in range(max(0, i - 1), min(h, i + 2)):
                for b in range(max(0, j - 1), min(w, j + 2)):
                    if (a, b) != (i, j) and grid[a][b] == "#":
                        n += 1
            if n < 2 or n > 3:
                new[i][j] = "."
            elif n == 3:
                new[i][j] = "#"
    for row in new:
        print("".join(row))
