def fill(r, c):
    if r < 0 or r >= h or c < 0 or c >= w:
        return 0
    if land[r][c] != "#":
        return 0
    land[r][c] = "."
    return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1)


t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    land = [list(input()) for _ in range(h)]
    islands = 0
    biggest = 0
    for r in range(h):
        for c in range(w):
            if land[r][c] == "#":
                islands += 1
                biggest = max(biggest, fill(r, c))
    print(islands, biggest)
