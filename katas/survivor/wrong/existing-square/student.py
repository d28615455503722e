"""Counts a square whose four corners were already there before the move."""


def bits(row, letters):
    return int("".join("1" if cell in letters else "0" for cell in row), 2)


def solve(rows, tribe):
    n = len(rows)
    own = [bits(row, tribe) for row in rows]
    usable = [bits(row, "*" + tribe) for row in rows]
    sides = [(a * a + b * b, a, b) for a in range(1, n) for b in range(n - a)]
    for area, a, b in sorted(sides, reverse=True):
        s = a + b
        for r in range(n - s):
            top, right = own[r] >> a, own[r + a] >> s
            bottom, left = own[r + s] >> b, own[r + b]
            if (
                (usable[r] >> a) & right & bottom & left
                or top & (usable[r + a] >> s) & bottom & left
                or top & right & (usable[r + s] >> b) & left
                or top & right & bottom & usable[r + b]
            ):
                return area
    return 0


while True:
    size = int(input())
    if size == -1:
        break
    rows = [input() for _ in range(size)]
    print(solve(rows, input()))
