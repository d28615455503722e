from collections import defaultdict


def count_safe(pieces):
    lines = defaultdict(list)
    for r, c, kind in pieces:
        lines["row", r].append((r, c, kind))
        lines["col", c].append((r, c, kind))
        lines["down", r - c].append((r, c, kind))
        lines["up", r + c].append((r, c, kind))
    attacked = set()
    for (name, _), members in lines.items():
        movers = "RQ" if name in ("row", "col") else "BQ"
        for a, b in zip(members, members[1:]):
            if a[2] in movers:
                attacked.add(b)
            if b[2] in movers:
                attacked.add(a)
    for a in pieces:
        for b in pieces:
            d = abs(a[0] - b[0]), abs(a[1] - b[1])
            if a[2] == "N" and d[0] + d[1] == 3:
                attacked.add(b)
            if a[2] == "K" and max(d) == 1:
                attacked.add(b)
    return len(pieces) - len(attacked)


for _ in range(int(input())):
    h, w = map(int, input().split())
    found = []
    for r in range(h):
        for c, ch in enumerate(input().strip()):
            if ch != ".":
                found.append((r, c, ch))
    print(count_safe(found))
