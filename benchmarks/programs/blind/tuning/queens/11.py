def attempt(r, n, grid, columns, rising, falling, answer):
    if r == n:
        return True
    for c in range(n):
        up = r + c
        down = abs(r - c)
        if grid[r][c] == "#" or c in columns or up in rising or down in falling:
            continue
        answer[r] = c + 1
        if attempt(r + 1, n, grid, columns | {c}, rising | {up}, falling | {down}, answer):
            return True
    return False


t = int(input())
for case in range(t):
    n = int(input())
    grid = [input() for r in range(n)]
    answer = [0] * n
    if attempt(0, n, grid, set(), set(), set(), answer):
        print(answer)
    else:
        print("impossible")
