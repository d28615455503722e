def solve():
    h, w = map(int, input().split())
    rows = [input().strip() for _ in range(h)]
    cols = ["".join(x) for x in zip(*rows)]
    pieces = [(r, c, rows[r][c]) for r in range(h) for c in range(w) if rows[r][c] != "."]
    marked = set()
    for r, c, p in pieces:
        for y, x, _ in pieces:
            if r == y and c == x:
                continue
            ok = False
            if p in "RQ" and r == y:
                ok = rows[r][min(c, x) + 1:max(c, x)].strip(".") == ""
            elif p in "RQ" and c == x:
                ok = cols[c][min(r, y) + 1:max(r, y)].strip(".") == ""
            elif (p == "B" and abs(y - r) == x - c) or (p == "Q" and abs(y - r) == abs(x - c)):
                n = abs(y - r)
                path = [rows[r + (y - r) // n * k][c + (x - c) // n * k] for k in range(1, n)]
                ok = path.count(".") == len(path)
            elif p == "N":
                ok = (y - r) ** 2 + (x - c) ** 2 == 5
            elif p == "K":
                ok = (y - r) ** 2 + (x - c) ** 2 <= 2
            if ok:
                marked.add((y, x))
    print(len(pieces) - len(marked))


for _ in range(int(input())):
    solve()
