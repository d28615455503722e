t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    grid = [input() for i in range(h)]
    for y in range(h):
        for x in range(w):
            if grid[y][x] == "*":
                print("*", end="")
                continue
            n = 0
            for a in range(y - 1, y + 2):
                for b in range(x - 1, x + 2):
                    if a >= 0 and a <= h and b >= 0 and b <= w and grid[a][b] == "*":
                        n = n + 1
            print(n, end="")
        print()
