"""Prints -1 instead of 0 when no square can be made."""


def to_number(row, letter):
    number = 0
    for cell in row:
        number = number * 2 + (cell == letter)
    return number


while True:
    n = int(input())
    if n < 0:
        break
    grid = [input() for _ in range(n)]
    tribe = input()
    best = -1
    # Turn the grid four times, so that the new student is always the top corner.
    for _ in range(4):
        grid = ["".join(row[c] for row in reversed(grid)) for c in range(n)]
        team = [to_number(row, tribe) for row in grid]
        empty = [to_number(row, "*") for row in grid]
        for box in range(1, n):
            for a in range(1, box + 1):
                b = box - a
                for r in range(n - box):
                    others = (team[r + a] >> box) & (team[r + box] >> b) & team[r + b]
                    if others & (empty[r] >> a):
                        best = max(best, a * a + b * b)
    print(best)
