def ripple(rows):
    ring = [(r, row.find("S")) for r, row in enumerate(rows) if "S" in row]
    been = set(ring)
    level = 0
    while ring:
        new_ring = []
        for r, c in ring:
            if rows[r][c] == "T":
                return level
            for rr, cc in [(r+1, c+2), (r+1, c-2), (r-1, c+2), (r-1, c-2),
                           (r+2, c+1), (r+2, c-1), (r-2, c+1), (r-2, c-1)]:
                if rr in range(len(rows)) and cc in range(len(rows[0])):
                    if rows[rr][cc] == "." and (rr, cc) not in been:
                        been.add((rr, cc))
                        new_ring.append((rr, cc))
        ring = new_ring
        level += 1
    return -1


amount = int(input())
for i in range(amount):
    h, w = input().split()
    print(ripple([input() for j in range(int(h))]))
