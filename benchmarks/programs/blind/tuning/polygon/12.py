import math

length = 0.0
t = int(input())
while t > 0:
    n = int(input())
    shoelace = 0
    first_x, first_y = map(int, input().split())
    old_x, old_y = first_x, first_y
    for k in range(n):
        if k < n - 1:
            x, y = map(int, input().split())
        else:
            x, y = first_x, first_y
        shoelace += old_x * y - x * old_y
        length += math.dist((old_x, old_y), (x, y))
        old_x, old_y = x, y
    print("%.6f %.6f" % (abs(shoelace) / 2, length))
    t -= 1
