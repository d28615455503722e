def all_lines(rows):
    lines = list(rows)
    cols = {}
    falling = {}
    rising = {}
    for y, row in enumerate(rows):
        for x, ch in enumerate(row):
            cols[x] = cols.get(x, "") + ch
            falling[x - y] = falling.get(x - y, "") + ch
            rising[x + y] = rising.get(x + y, "") + ch
    lines += cols.values()
    lines += falling.values()
    lines += rising.values()
    return " ".join(lines)


for _ in range(int(input())):
    height = int(input().split()[0])
    text = all_lines([input() for _ in range(height)])
    if "XXXX" in text:
        print("X")
    elif "OOOO" in text:
        print("O")
    elif "XXXX" in text and "OOOO" in text:
        print("both")
    else:
        print("Nobody")
