for _ in range(int(input())):
    h, w = map(int, input().split())
    left = set()
    for i in range(h):
        s = input()
        for j in range(w):
            if s[j] == "#":
                left.add((i, j))
    number = 0
    largest = 0
    while left:
        island = [left.pop()]
        for i, j in island:
            for a in (-1, 0, 1):
                for b in (-1, 0, 1):
                    if (i + a, j + b) in left:
                        left.remove((i + a, j + b))
                        island.append((i + a, j + b))
        number += 1
        if len(island) > largest:
            largest = len(island)
    print(f"{number} {largest}")
