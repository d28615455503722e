def extend(partial, row):
    longer = []
    for p in partial:
        for c, ch in enumerate(row, 1):
            if ch == "." and c not in p:
                if all(abs(c - q) != len(p) - i for i, q in enumerate(p)):
                    longer.append(p + (c,))
    return longer


tests = int(input())
for test in range(tests):
    n = int(input())
    rows = [input() for k in range(n)]
    if n < 4:
        print("impossible")
    else:
        options = [()]
        for row in rows:
            options = extend(options, row)
        if len(options) == 0:
            print("impossible")
        else:
            print(" ".join(map(str, options[0])))
