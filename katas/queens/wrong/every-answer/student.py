def place(r):
    global found
    if r == n:
        print(*answer)
        found = True
        return
    for c in range(n):
        if grid[r][c] == "#":
            continue
        if col[c] or up[r + c] or down[r - c + n]:
            continue
        col[c] = up[r + c] = down[r - c + n] = True
        answer[r] = c + 1
        place(r + 1)
        col[c] = up[r + c] = down[r - c + n] = False


for case in range(int(input())):
    n = int(input())
    grid = [input() for i in range(n)]
    col = [False] * n
    up = [False] * (2 * n)
    down = [False] * (2 * n)
    answer = [0] * n
    found = False
    place(0)
    if not found:
        print("impossible")
