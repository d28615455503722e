def next_state(cell, n):
    if cell == "#":
        if n == 2 or 3:
            return "#"
        return "."
    if n == 3:
        return "#"
    return "."


for _ in range(int(input())):
    h, w = map(int, input().split())
    border = "." * (w + 2)
    world = [border] + ["." + input() + "." for _ in range(h)] + [border]
    for i in range(1, h + 1):
        line = ""
        for j in range(1, w + 1):
            around = world[i - 1][j - 1:j + 2] + world[i + 1][j - 1:j + 2]
            around += world[i][j - 1] + world[i][j + 1]
            line += next_state(world[i][j], around.count("#"))
        print(line)
