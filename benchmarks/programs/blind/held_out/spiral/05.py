def turn(direction):
    if direction == "right":
        return "down"
    if direction == "down":
        return "left"
    if direction == "left":
        return "up"
    return "right"

def step(y, x, direction):
    if direction == "right":
        return y, x + 1
    if direction == "down":
        return y + 1, x
    if direction == "left":
        return y, x - 1
    return y - 1, x

grids = int(input())
direction = "right"
for number in range(grids):
    height, width = map(int, input().split())
    table = [input().split() for k in range(height)]
    visited = []
    y, x = 0, 0
    while len(visited) < height * width:
        visited.append(table[y][x])
        a, b = step(y, x, direction)
        if not (0 <= a < height and 0 <= b < width) or table[a][b] in visited:
            direction = turn(direction)
            a, b = step(y, x, direction)
        y, x = a, b
    print(" ".join(visited))
