import sys
from math import sqrt

numbers = [int(word) for word in sys.stdin.read().split()]
numbers.reverse()
for case in range(numbers.pop()):
    n = numbers.pop()
    corners = [(numbers.pop(), numbers.pop()) for i in range(n)]
    corners.append(corners[0])
    twice, around = 0, 0
    for i in range(n):
        (a, b), (c, d) = corners[i], corners[i + 1]
        print(corners[i], corners[i + 1])
        twice += a * d - c * b
        around += sqrt((c - a) ** 2 + (d - b) ** 2)
    print(f"{abs(twice) // 2:.6f} {around:.6f}")
