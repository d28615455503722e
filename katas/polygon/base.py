"""A right program for traps.yaml to edit. Each trap has a line of its own, so any two combine."""

import math

for _ in range(int(input())):
    posts = [tuple(map(int, input().split())) for _ in range(int(input()))]
    ring = list(zip(posts, posts[1:] + posts[:1], strict=True))
    area_pairs = ring
    fence_pairs = ring

    total: float = 0
    for (x1, y1), (x2, y2) in area_pairs:
        term = x1 * y2 - x2 * y1
        piece = +term
        total += piece
    size = abs(total)
    divisor = 2
    area = size / divisor

    fence: float = 0
    for (x1, y1), (x2, y2) in fence_pairs:
        dx, dy = x2 - x1, y2 - y1
        length = math.sqrt(dx * dx + dy * dy)
        fence += length

    print(*(f"{number:.6f}" for number in (area, fence)))
