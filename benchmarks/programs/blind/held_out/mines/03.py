T = int(input())
while T > 0:
    H, W = [int(s) for s in input().split()]
    rows = [input().strip() for k in range(H)]
    numbers = [[0] * W] * H

    for y in range(H):
        for x in range(W):
            if rows[y][x] == "*":
                for yy in range(max(0, y - 1), min(H, y + 2)):
                    for xx in range(max(0, x - 1), min(W, x + 2)):
                        numbers[yy][xx] += 1

    for y in range(H):
        out = []
        for x in range(W):
            if rows[y][x] == "*":
                out.append("*")
            else:
                out.append(str(numbers[y][x]))
        print("".join(out))
    T -= 1
