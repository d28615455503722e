for case in range(int(input())):
    h, w = map(int, input().split())
    grid = [input() for i in range(h)]
    for i in range(h):
        n = 0
        for j in range(w):
            if grid[i][j] == "*":
                print("*", end="")
            else:
                for a in range(h):
                    for b in range(w):
                        if abs(a - i) <= 1 and abs(b - j) <= 1 and grid[a][b] == "*":
                            n += 1
                print(n, end="")
        print()
