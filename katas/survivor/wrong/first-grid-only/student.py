"""Answers the first grid and stops, without reading on to the -1."""

n = int(input())
lines = [input() for _ in range(n)]
tribe = input()

ours = []
spaces = []
for line in lines:
    ours.append(sum(2**i for i in range(n) if line[i] == tribe))
    spaces.append(sum(2**i for i in range(n) if line[i] == "*"))

areas = {0}
for x in range(1, n):
    for y in range(n - x):
        for top in range(n - x - y):
            corners = [(top, x), (top + x, x + y), (top + x + y, y), (top + y, 0)]
            a, b, c, d = [ours[row] >> shift for row, shift in corners]
            e, f, g, h = [spaces[row] >> shift for row, shift in corners]
            if e & b & c & d or a & f & c & d or a & b & g & d or a & b & c & h:
                areas.add(x * x + y * y)
print(max(areas))
