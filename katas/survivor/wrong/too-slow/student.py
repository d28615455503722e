"""Searches a list of students for every corner, which is far too slow on a large grid."""

while True:
    n = int(input())
    if n == -1:
        break
    grid = [input() for _ in range(n)]
    tribe = input()
    students = []
    free = []
    for r in range(n):
        for c in range(n):
            if grid[r][c] == tribe:
                students.append((r, c))
            elif grid[r][c] == "*":
                free.append((r, c))
    best = 0
    for r, c in free:
        for y, x in students:
            dr = y - r
            dc = x - c
            if (r + dc, c - dr) in students and (y + dc, x - dr) in students:
                best = max(best, dr * dr + dc * dc)
    print(best)
