import sys


def get(r, c):
    try:
        return island[r][c]
    except IndexError:
        return None


for line in sys.stdin:
    size = int(line)
    if size < 0:
        break
    island = [sys.stdin.readline().strip() for _ in range(size)]
    who = sys.stdin.readline().strip()
    people = [(r, c) for r in range(size) for c in range(size) if island[r][c] == who]
    record = 0
    for k, (r1, c1) in enumerate(people):
        for r2, c2 in people[k + 1:]:
            u = r2 - r1
            v = c2 - c1
            d = u * u + v * v
            if d <= record:
                continue
            # one side
            p = get(r1 + v, c1 - u)
            q = get(r2 + v, c2 - u)
            if (p == who and q == "*") or (p == "*" and q == who):
                record = d
            # other side
            e = get(r1 - v, c1 + u)
            f = get(r2 - v, c2 + u)
            if (e == who and f == "*") or (e == "*" and f == who):
                record = d
    print(record)
