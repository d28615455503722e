def attacked(b, y, x):
    n = len(b)
    for dx in (-1, 0, 1):
        yy = y - 1
        xx = x + dx
        while yy >= 0 and 0 <= xx < n:
            if b[yy][xx] == "Q":
                return True
            yy -= 1
            xx += dx
    return False

def fill(b, y):
    if y == len(b):
        return True
    for x in range(len(b)):
        if b[y][x] != "#" and not attacked(b, y, x):
            b[y][x] = "Q"
            if fill(b, y + 1):
                return True
        b[y][x] = "."
    return False

amount = int(input())
while amount > 0:
    n = int(input())
    b = []
    for y in range(n):
        b.append(list(input()))
    if fill(b, 0):
        text = ""
        for line in b:
            text += str(line.index("Q") + 1) + " "
        print(text.strip())
    else:
        print("impossible")
    amount -= 1
