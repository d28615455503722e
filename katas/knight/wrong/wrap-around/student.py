t = int(input())
for case in range(t):
    h, w = map(int, input().split())
    rows = []
    for i in range(h):
        rows.append(list(input()))
        if "S" in rows[i]:
            wave = [(i, rows[i].index("S"))]
    steps = 0
    answer = -1
    while len(wave) > 0 and answer == -1:
        steps += 1
        new = []
        for r, c in wave:
            for a in [2, 1, -1, -2]:
                for b in [3 - abs(a), abs(a) - 3]:
                    try:
                        if rows[r + a][c + b] == "T":
                            answer = steps
                        if rows[r + a][c + b] == ".":
                            rows[r + a][c + b] = "x"
                            new.append((r + a, c + b))
                    except IndexError:
                        pass
        wave = new
    print(answer)
