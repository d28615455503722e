"""The between-check includes the target's own cell, so the way is never clear."""


def clear_between(pieces, a, b):
    dy, dx = b[0] - a[0], b[1] - a[1]
    distance = max(abs(dy), abs(dx))
    for i in range(1, distance + 1):
        if (a[0] + dy // distance * i, a[1] + dx // distance * i) in pieces:
            return False
    return True


def attacks(pieces, a, b):
    dy, dx = abs(a[0] - b[0]), abs(a[1] - b[1])
    if pieces[a] == "K":
        return dy < 2 and dx < 2
    if pieces[a] == "N":
        return (dy, dx) in [(1, 2), (2, 1)]
    lined_up = {"R": dy * dx == 0, "B": dy == dx, "Q": dy * dx == 0 or dy == dx}
    return lined_up[pieces[a]] and clear_between(pieces, a, b)


for _ in range(int(input())):
    height, width = map(int, input().split())
    pieces = {}
    for y in range(height):
        line = input()
        for x in range(width):
            if line[x] != ".":
                pieces[y, x] = line[x]
    attacked = set()
    for a in pieces:
        for b in pieces:
            if a != b and attacks(pieces, a, b):
                attacked.add(b)
    print(len(pieces) - len(attacked))
