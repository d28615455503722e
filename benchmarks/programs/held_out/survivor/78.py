import sys


def search(n, text, tribe):
    own = int(''.join('1' if ch == tribe else '0' for ch in text), 2)
    spot = int(''.join('1' if ch in 'kd*' and ch != tribe else '0' for ch in text), 2)
    width = 3 * n
    sides = [(a, b) for a in range(1 - n, n) for b in range(1 - n, n) if 0 < abs(a) + abs(b) < n]
    sides.sort(key=lambda v: v[0] ** 2 + v[1] ** 2, reverse=True)

    def moved(k):
        return own >> k if k >= 0 else own << -k

    for a, b in sides:
        u, v = a * width + b, b * width - a
        if spot & moved(u) & moved(v) & moved(u + v):
            return a * a + b * b


items = sys.stdin.read().split()
while items[0] != '-1':
    n = int(items[0])
    text = ''.join(row + '#' * (2 * n) for row in items[1:n + 1])
    print(search(n, text, items[n + 1]))
    items = items[n + 2:]
