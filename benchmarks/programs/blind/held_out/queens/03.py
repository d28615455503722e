def solve(r):
    if r == N:
        return True
    for c in range(N):
        if cells[r][c] == "#" or c in used or r + c in rising or r - c in falling:
            continue
        used.add(c)
        rising.add(r + c)
        falling.add(r - c)
        answer[r] = c
        if solve(r + 1):
            return True
        used.remove(c)
        rising.remove(r + c)
        falling.remove(r - c)
    return False

used = set()
rising = set()
falling = set()
for case in range(int(input())):
    N = int(input())
    cells = [input().strip() for x in range(N)]
    answer = [0] * N
    if solve(0):
        print(*answer)
    else:
        print("impossible")
