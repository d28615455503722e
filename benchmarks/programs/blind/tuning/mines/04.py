n = int(input())

for test in range(n):
    size = input().split()
    height = int(size[0])
    width = int(size[1])
    m = []
    for i in range(height):
        m.append(list(input()))

    for i in range(height):
        for j in range(width):
            if m[i][j] == ".":
                total = 0
                for a in range(i - 1, i + 1):
                    for b in range(j - 1, j + 1):
                        if a >= 0 and b >= 0 and a < height and b < width:
                            if m[a][b] == "*":
                                total = total + 1
                if total > 0:
                    m[i][j] = str(total)

    for r in m:
        print("".join(r))
