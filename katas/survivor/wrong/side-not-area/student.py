"""Finds the side with a square root and squares it again, so an area of 13 becomes 12."""

import math


def masks(grid, letter):
    return [sum(1 << c for c in range(len(row)) if row[c] == letter) for row in grid]


def fits(top, right, bottom, left, a, b):
    for r in range(len(top) - a - b):
        if (top[r] >> a) & (right[r + a] >> (a + b)) & (bottom[r + a + b] >> b) & left[r + b]:
            return True
    return False


n = int(input())
while n != -1:
    grid = [input() for _ in range(n)]
    us = masks(grid, input())
    free = masks(grid, "*")
    longest = 0
    for a in range(1, n):
        for b in range(n - a):
            if (
                fits(free, us, us, us, a, b)
                or fits(us, free, us, us, a, b)
                or fits(us, us, free, us, a, b)
                or fits(us, us, us, free, a, b)
            ):
                longest = max(longest, math.sqrt(a * a + b * b))
    print(int(longest * longest))
    n = int(input())
