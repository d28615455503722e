TURN = {"right": "down", "down": "left", "left": "up", "up": "right"}


def ahead(r, c, way):
    if way == "right":
        return r, c + 1
    elif way == "down":
        return r + 1, c
    elif way == "left":
        return r, c - 1
    else:
        return r - 1, c


def can_go(cell):
    return cell in table and table[cell] not in visited


for _ in range(int(input())):
    h, w = map(int, input().split())
    table = {}
    for r in range(h):
        values = input().split()
        for c in range(w):
            table[r, c] = values[c]
    here = (0, 0)
    way = "right"
    visited = []
    while True:
        visited.append(table[here])
        if not can_go(ahead(*here, way)):
            way = TURN[way]
        here = ahead(*here, way)
        if not can_go(here):
            break
    print(" ".join(visited))
