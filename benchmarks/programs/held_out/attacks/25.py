# count safe chess pieces
def step(a, b):
    if a < b:
        return 1
    elif a > b:
        return -1
    return 0


def nothing_between(x1, y1, x2, y2):
    x = x1 + step(x1, x2)
    y = y1 + step(y1, y2)
    if x == x2 and y == y2:
        return True
    if board[y][x] != ".":
        return False
    return nothing_between(x, y, x2, y2)


def can_take(x1, y1, x2, y2):
    me = board[y1][x1]
    if me == "N":
        return sorted([abs(x1 - x2), abs(y1 - y2)]) == [1, 2]
    elif me == "K":
        return max([abs(x1 - x2), abs(y1 - y2)]) == 1
    elif me == "R":
        return (x1 == x2 or y1 == y2)
    elif me == "B":
        return abs(x1 - x2) == abs(y1 - y2) and nothing_between(x1, y1, x2, y2)
    else:
        return (x1 == x2 or y1 == y2 or abs(x1 - x2) == abs(y1 - y2)) and nothing_between(x1, y1, x2, y2)


boards = int(input())
for k in range(boards):
    h, w = map(int, input().split())
    board = []
    men = []
    for y in range(h):
        board.append(input())
        for x in range(w):
            if board[y][x] != ".":
                men.append([x, y])
    result = 0
    for m in men:
        enemies = 0
        for e in men:
            if e != m and can_take(e[0], e[1], m[0], m[1]):
                enemies += 1
        if enemies == 0:
            result += 1
    print(result)
