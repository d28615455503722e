from itertools import permutations


def between(a, b):
    d = b - a
    n = int(max(abs(d.real), abs(d.imag)))
    return [a + d / n * k for k in range(1, n)]


def threatens(kind, a, b, taken):
    x = abs((b - a).real)
    y = abs((b - a).imag)
    empty = taken.isdisjoint(between(a, b))
    table = {
        "R": min(x, y) == 0 and empty,
        "B": x == y and empty,
        "Q": (min(x, y) == 0 or x == y) and empty,
        "N": {x, y} == {1, 2},
        "K": max(x, y) == 1,
    }
    return table[kind]


for _ in range(int(input())):
    h = int(input().split()[0])
    men = {complex(x, y): ch for y in range(h) for x, ch in enumerate(input().strip()) if ch != "."}
    taken = set(men)
    alive = set(men)
    for a, b in permutations(men, 2):
        if threatens(men[a], a, b, taken):
            alive.discard(a)
    print(len(alive))
