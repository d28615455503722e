RULES = {
    'R': lambda x, y: x * y == 0,
    'B': lambda x, y: x == y,
    'Q': lambda x, y: x * y == 0 or x == y,
    'N': lambda x, y: {x, y} == {1, 2},
    'K': lambda x, y: max(x, y) == 1,
}


def takes(P, a, b):
    d = b - a
    return RULES[P[a]](abs(d.real), abs(d.imag))


for _ in range(int(input())):
    h = int(input().split()[0])
    P = {complex(x, y): ch for y in range(h) for x, ch in enumerate(input().strip()) if ch != '.'}
    print(len(P) - len({b for a in P for b in P if a != b and takes(P, a, b)}))
