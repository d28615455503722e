def get(i, j):
    try:
        return 1 if grid[i][j] == "#" else 0
    except IndexError:
        return 0


for case in range(int(input())):
    h, w = map(int, input().split())
    grid = [input() for i in range(h)]
    for i in range(h):
        out = ""
        for j in range(w):
            n = get(i - 1, j - 1) + get(i - 1, j) + get(i - 1, j + 1)
            n += get(i, j - 1) + get(i, j + 1)
            n += get(i + 1, j - 1) + get(i + 1, j) + get(i + 1, j + 1)
            out += "#" if n == 3 or (n == 2 and get(i, j)) else "."
        print(out)
