import math


def round_trips(rows, h, w):
    paths = {}
    for i in range(h):
        for j in range(w):
            if i == 0 and j == 0:
                paths[i, j] = 1
            elif rows[i][j] == "#":
                paths[i, j] = 0
            else:
                paths[i, j] = paths.get((i - 1, j), 0) + paths.get((i, j - 1), 0)
    return math.pow(paths[h - 1, w - 1], 2)


def main():
    for _ in range(int(input())):
        h, w = [int(s) for s in input().split()]
        rows = [input().strip() for _ in range(h)]
        print(round_trips(rows, h, w))


main()
