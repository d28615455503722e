import sys

sys.setrecursionlimit(10000)


def sink(r, c):
    if r < 0 or r >= h or c < 0 or c >= w:
        return 0
    if sea[r][c] != "#":
        return 0
    sea[r][c] = "."
    return 1 + sink(r, c + 1) + sink(r + 1, c)


t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    sea = [list(input()) for i in range(h)]
    count = 0
    best = 0
    for i in range(h):
        for j in range(w):
            if sea[i][j] == "#":
                count += 1
                best = max(best, sink(i, j))
    print(count, best)
