import math


def look(y, x):
    if y >= N or x >= N:
        return "?"
    try:
        return island[y][x]
    except IndexError:
        return "?"


N = int(input())
while N > 0:
    island = [input() for i in range(N)]
    team = input()
    students = []
    empty = []
    for y in range(N):
        for x in range(N):
            if island[y][x] == team:
                students.append((y, x))
            elif island[y][x] == "*":
                empty.append((y, x))
    longest = 0
    for y, x in empty:
        for sy, sx in students:
            v = sy - y
            u = sx - x
            if look(y + u, x - v) == team and look(sy + u, sx - v) == team:
                longest = max(longest, math.sqrt(u * u + v * v))
    print(int(longest ** 2))
    N = int(input())
