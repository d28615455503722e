def mine(grid, r, c, tribe):
    n = len(grid)
    return 0 <= r < n and c < n and grid[r][c] == tribe


def solve(grid, tribe):
    n = len(grid)
    cells = [(r, c) for r in range(n) for c in range(n)]
    students = [(r, c) for r, c in cells if grid[r][c] == tribe]
    spots = [(r, c) for r, c in cells if grid[r][c] == "*"]
    best = 0
    for r, c in spots:
        for r2, c2 in students:
            dr = r2 - r
            dc = c2 - c
            area = dr * dr + dc * dc
            if area <= best:
                continue
            if mine(grid, r + dc, c - dr, tribe) and mine(grid, r2 + dc, c2 - dr, tribe):
                best = area
    return best


while True:
    n = int(input())
    if n == -1:
        break
    grid = [input().strip() for _ in range(n)]
    tribe = input().strip()
    print(solve(grid, tribe))
