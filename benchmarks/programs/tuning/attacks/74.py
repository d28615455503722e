t = int(input())
safe = 0
for b in range(t):
    h, w = input().split()
    h = int(h)
    w = int(w)
    rows = []
    cols = []
    kinds = []
    for i in range(h):
        s = input()
        for j in range(w):
            if s[j] != ".":
                rows.append(i)
                cols.append(j)
                kinds.append(s[j])
    for i in range(len(kinds)):
        attacked = False
        for j in range(len(kinds)):
            if i == j:
                continue
            dr = rows[i] - rows[j]
            dc = cols[i] - cols[j]
            blocked = False
            for k in range(len(kinds)):
                er = rows[k] - rows[j]
                ec = cols[k] - cols[j]
                if er * dc == ec * dr and 0 < er * dr + ec * dc < dr * dr + dc * dc:
                    blocked = True
            kind = kinds[j]
            if kind == "R" and (dr == 0 or dc == 0) and not blocked:
                attacked = True
            if kind == "B" and abs(dr) == abs(dc) and not blocked:
                attacked = True
            if kind == "Q" and (dr == 0 or dc == 0 or abs(dr) == abs(dc)) and not blocked:
                attacked = True
            if kind == "N" and abs(dr) * abs(dc) == 2:
                attacked = True
            if kind == "K" and abs(dr) <= 1 and abs(dc) <= 1:
                attacked = True
        if attacked == False:
            safe = safe + 1
    print(safe)
