import sys


def free_path(pieces, a, b):
    n = max(abs(b[0] - a[0]), abs(b[1] - a[1]))
    sy = (b[0] - a[0]) // n
    sx = (b[1] - a[1]) // n
    return all((a[0] + k * sy, a[1] + k * sx) not in pieces for k in range(1, n))


def can_take(pieces, a, b):
    dy, dx = b[0] - a[0], b[1] - a[1]
    kind = pieces[a]
    if kind == 'K':
        return abs(dy) <= 1 and abs(dx) <= 1
    if kind == 'N':
        return abs(dy) + abs(dx) == 3
    if kind in 'RQ' and dy * dx == 0:
        return free_path(pieces, a, b)
    if kind in 'BQ' and abs(dy) == abs(dx):
        return free_path(pieces, a, b)
    return False


def safe(pieces, p):
    return not any(can_take(pieces, q, p) for q in pieces if q != p)


def main():
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        h = int(next(words))
        w = int(next(words))
        pieces = {}
        for y in range(h):
            row = next(words)
            for x in range(w):
                if row[x] != '.':
                    pieces[y, x] = row[x]
        print(sum(safe(pieces, p) for p in pieces))


main()
