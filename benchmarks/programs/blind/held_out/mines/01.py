t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    field = []
    for i in range(h):
        field.append(input())
    for i in range(h):
        line = ""
        for j in range(w):
            if field[i][j] == "*":
                line += "*"
            else:
                count = 0
                for a in [-1, 0, 1]:
                    for b in [-1, 0, 1]:
                        try:
                            if field[i + a][j + b] == "*":
                                count += 1
                        except IndexError:
                            pass
                line += str(count)
        print(line)
