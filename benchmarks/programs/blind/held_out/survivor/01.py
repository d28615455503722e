while True:
    n = int(input())
    if n == -1:
        break
    grid = [input() for i in range(n)]
    tribe = input()
    best = 0
    for r in range(n):
        for c in range(n):
            for s in range(1, n - max(r, c)):
                corners = [grid[r][c], grid[r][c + s], grid[r + s][c], grid[r + s][c + s]]
                if corners.count(tribe) == 3 and corners.count("*") == 1:
                    if s * s > best:
                        best = s * s
    print(best)
