import sys


def upright(grid, n, t):
    for side in range(n - 1, 0, -1):
        for r in range(n - side):
            for c in range(n - side):
                four = (grid[r][c], grid[r][c + side], grid[r + side][c], grid[r + side][c + side])
                if four.count(t) == 3 and '*' in four:
                    return side * side
    return 0


def run():
    for line in sys.stdin:
        n = int(line)
        if n == -1:
            break
        grid = [next(sys.stdin).strip() for _ in range(n)]
        t = next(sys.stdin).strip()
        area = upright(grid, n, t)
        print(area)


run()
