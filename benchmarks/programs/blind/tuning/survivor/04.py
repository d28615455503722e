import math
import sys


def biggest_square(board, tribe):
    students = set()
    empty = set()
    for y, line in enumerate(board):
        for x, ch in enumerate(line):
            if ch == tribe:
                students.add((x, y))
            elif ch == "*":
                empty.add((x, y))
    record = -1
    for ex, ey in empty:
        for sx, sy in students:
            vx = sx - ex
            vy = sy - ey
            if (ex - vy, ey + vx) in students and (sx - vy, sy + vx) in students:
                side = math.sqrt(vx * vx + vy * vy)
                area = int(side * side)
                if area > record:
                    record = area
    return record


data = sys.stdin.read().split()
i = 0
while data[i] != "-1":
    n = int(data[i])
    print(biggest_square(data[i + 1:i + 1 + n], data[i + 1 + n]))
    i += n + 2
