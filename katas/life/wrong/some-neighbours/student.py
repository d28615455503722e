for case in range(int(input())):
    h, w = map(int, input().split())
    grid = [input() for i in range(h)]
    for y in range(h):
        for x in range(w):
            n = 0
            for dy in range(-1, 2):
                for dx in range(-1, 2):
                    if dy == 0 or dx == 0:
                        continue
                    if 0 <= y + dy < h and 0 <= x + dx < w and grid[y + dy][x + dx] == "#":
                        n += 1
            if n == 3 or (n == 2 and grid[y][x] == "#"):
                print("#", end="")
            else:
                print(".", end="")
        print()
