t = int(input())
for g in range(t):
    h, w = map(int, input().split())
    world = ["." * (w + 2)]
    for i in range(h):
        world.append("." + input() + ".")
    world.append("." * (w + 2))

    for i in range(1, h + 1):
        out = ""
        for j in range(1, w + 1):
            block = world[i - 1][j - 1:j + 2] + world[i][j - 1:j + 2] + world[i + 1][j - 1:j + 2]
            alive = block.count("#")
            if world[i][j] == "#":
                if alive < 2:
                    out += "."
                elif alive > 3:
                    out += "."
                else:
                    out += "#"
            else:
                if alive == 3:
                    out += "#"
                else:
                    out += "."
        print(out)
