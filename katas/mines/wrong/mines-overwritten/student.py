for case in range(int(input())):
    h, w = map(int, input().split())
    counts = [[0] * w for i in range(h)]
    for i in range(h):
        line = input()
        for j in range(w):
            if line[j] == "*":
                for a in (i - 1, i, i + 1):
                    for b in (j - 1, j, j + 1):
                        if 0 <= a < h and 0 <= b < w:
                            counts[a][b] += 1
    for row in counts:
        print(*row, sep="")
