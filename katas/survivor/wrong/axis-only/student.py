"""Looks only for upright squares."""


def largest(grid, tribe):
    n = len(grid)
    for side in range(n - 1, 0, -1):
        for r in range(n - side):
            top = grid[r]
            bottom = grid[r + side]
            for c in range(n - side):
                corners = top[c] + top[c + side] + bottom[c] + bottom[c + side]
                if corners.count(tribe) == 3 and "*" in corners:
                    return side * side
    return 0


n = int(input())
while n != -1:
    grid = [input() for _ in range(n)]
    tribe = input()
    print(largest(grid, tribe))
    n = int(input())
