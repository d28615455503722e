import sys


def upright(grid, n, t):
    for side in range(n - 1, 0, -1):
        for r in range(n - side):
            for c in range(n - side):
                four = (grid[r][c], grid[r][c + side], grid[r + side][c], grid[r + side][c + side])
                if four.count(t) == 3 and '*' in four or four.count(t) == 4:
                    return side * side
    return 0


def tilted(grid, n, t, best):
    for u in range(n - 1, 0, -1):
        for v in range(n - 1 - u, 0, -1):
            if u * u + v * v <= best:
                break
            for r in range(n - u - v):
                for c in range(v, n - u):
                    four = (grid[r][c], grid[r + v][c + u], grid[r + u + v][c + u - v], grid[r + u][c - v])
                    if four.count(t) == 3 and '*' in four:
                        best = u * u + v * v
    return best


def run():
    for line in sys.stdin:
        n = int(line)
        if n == -1:
            break
        grid = [next(sys.stdin).strip() for _ in range(n)]
        t = next(sys.stdin).strip()
        area = upright(grid, n, t)
        area = tilted(grid, n, t, area)
        print(area)


run()
