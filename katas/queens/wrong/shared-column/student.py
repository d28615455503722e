def place(r):
    if r == n:
        return True
    for c in range(n):
        if grid[r][c] == "#":
            continue
        if up[r + c] or down[r - c + n]:
            continue
        up[r + c] = down[r - c + n] = True
        answer[r] = c + 1
        if place(r + 1):
            return True
        up[r + c] = down[r - c + n] = False
    return False


for case in range(int(input())):
    n = int(input())
    grid = [input() for i in range(n)]
    up = [False] * (2 * n)
    down = [False] * (2 * n)
    answer = [0] * n
    if place(0):
        print(*answer)
    else:
        print("impossible")
