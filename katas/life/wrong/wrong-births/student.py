for case in range(int(input())):
    h, w = map(int, input().split())
    grid = [input() for i in range(h)]
    counts = [[0] * (w + 2) for i in range(h + 2)]
    for i in range(h):
        for j in range(w):
            if grid[i][j] == "#":
                for a in range(3):
                    for b in range(3):
                        counts[i + a][j + b] += 1
                counts[i + 1][j + 1] -= 1
    for i in range(h):
        out = ""
        for j in range(w):
            n = counts[i + 1][j + 1]
            if grid[i][j] == "#" and n == 3 or n == 2:
                out += "#"
            elif grid[i][j] == "." and n == 3:
                out += "#"
            else:
                out += "."
        print(out)
