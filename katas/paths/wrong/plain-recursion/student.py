def go(i, j):
    if i == h or j == w or g[i][j] == "#":
        return 0
    if i == h - 1 and j == w - 1:
        return 1
    return go(i + 1, j) + go(i, j + 1)


for case in range(int(input())):
    h, w = map(int, input().split())
    g = [input() for i in range(h)]
    print(go(0, 0) ** 2)
