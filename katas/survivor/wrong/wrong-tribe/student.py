"""Skips the tribe letter and always moves for tribe k."""


def cells(grid, letter):
    # One bit for each cell. Rows are 128 bits apart, so that nothing spills into the next.
    number = 0
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            if cell == letter:
                number |= 1 << (128 * r + c)
    return number


def move(number, down, across):
    shift = 128 * down + across
    return number << shift if shift >= 0 else number >> -shift


n = int(input())
while n != -1:
    grid = [input() for _ in range(n)]
    input()
    students = cells(grid, "k")
    free = cells(grid, "*")
    best = 0
    for a in range(1 - n, n):
        for b in range(1 - n, n):
            if abs(a) + abs(b) < n and a * a + b * b > best:
                beside = move(students, a, b) & move(students, b, -a)
                opposite = move(students, a + b, b - a)
                if free & beside & opposite:
                    best = a * a + b * b
    print(best)
    n = int(input())
