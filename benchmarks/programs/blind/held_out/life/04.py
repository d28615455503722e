t = int(input())
for n in range(t):
    h, w = map(int, input().split())
    b = ["." * (w + 2)]
    for i in range(h):
        b.append("." + input() + ".")
    b.append("." * (w + 2))
    for i in range(1, h + 1):
        for j in range(1, w + 1):
            around = [b[i-1][j-1], b[i-1][j], b[i-1][j+1],
                      b[i][j-1], b[i][j+1],
                      b[i+1][j-1], b[i+1][j], b[i+1][j+1]]
            live = around.count("#")
            if b[i][j] == "#":
                if live == 2 or 3:
                    print("#", end="")
                else:
                    print(".", end="")
            else:
                if live == 3:
                    print("#", end="")
                else:
                    print(".", end="")
        print()
