import math

cases = int(input())
while cases:
    cases -= 1
    rows, cols = map(int, input().split())
    line = [1] + [0] * (cols - 1)
    for r in range(rows):
        street = input()
        for c in range(cols):
            if street[c] == "#":
                line[c] = 0
            elif c > 0:
                line[c] += line[c - 1]
    print(math.pow(line[-1], 2))
