def go(i, j):
    if i == h - 1 and j == w - 1:
        return 1
    if i == h or j == w or g[i][j] == "#":
        return 0
    if (i, j) not in seen:
        seen[i, j] = go(i + 1, j) + go(i, j + 1)
    return seen[i, j]


for case in range(int(input())):
    h, w = map(int, input().split())
    g = [input() for i in range(h)]
    seen = {}
    print(go(0, 0) ** 2)
