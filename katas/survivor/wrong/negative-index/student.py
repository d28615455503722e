"""Never checks for an index below 0, so a corner can wrap round the top or left edge."""


def biggest(grid, n, tribe):
    own = [[cell == tribe for cell in row] for row in grid]
    columns = [[x for x in range(n) if own[y][x]] for y in range(n)]
    free = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == "*"]
    best = 0
    for r, c in free:
        for y in range(n):
            down = y - r
            if c - down >= n:
                continue
            for x in columns[y]:
                across = x - c
                if r + across >= n or y + across >= n or x - down >= n:
                    break
                if own[r + across][c - down] and own[y + across][x - down]:
                    best = max(best, down * down + across * across)
    return best


while True:
    n = int(input())
    if n == -1:
        break
    grid = []
    for _ in range(n):
        grid.append(input())
    tribe = input()
    print(biggest(grid, n, tribe))
