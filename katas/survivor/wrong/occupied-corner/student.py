"""Lets the new student stand on a cell that the other tribe holds."""


def can_make(mine, free, a, b):
    box = a + b
    for r in range(len(mine) - box):
        corners = [(r, a), (r + a, box), (r + box, b), (r + b, 0)]
        for new in corners:
            places = free[new[0]] >> new[1]
            for row, shift in corners:
                if (row, shift) != new:
                    places &= mine[row] >> shift
            if places:
                return True
    return False


n = int(input())
while n > 0:
    grid = [input() for _ in range(n)]
    tribe = input()
    mine = [0] * n
    free = [0] * n
    for r in range(n):
        for c in range(n):
            if grid[r][c] == tribe:
                mine[r] += 2**c
            else:
                free[r] += 2**c
    best = 0
    for a in range(n - 1, 0, -1):
        for b in range(n - a):
            if a * a + b * b > best and can_make(mine, free, a, b):
                best = a * a + b * b
    print(best)
    n = int(input())
